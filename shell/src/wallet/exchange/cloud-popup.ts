import type { Exchange } from './exchange';
import { walletError } from './wallet-errors';

/** The plugin opens a window of this name, and so takes over ours, which no browser blocks. */
function openWindow(): Window | null {
  return window.open('', 'WalletPluginCloudWalletPopup', 'height=800,width=600');
}

/** Phones allow a popup only straight after a tap, so when the last is too old it asks for another. */
export async function openCloudPopup(exchange: Exchange): Promise<void> {
  exchange.signal.throwIfAborted();
  let popup = openWindow();
  if (!popup) {
    await exchange.ask((open) => ({ kind: 'blocked', open }));
    popup = openWindow();
  }
  if (!popup) throw walletError('popup_blocked');
  exchange.signal.addEventListener('abort', () => popup.close());
  exchange.show({ kind: 'popup' });
}
