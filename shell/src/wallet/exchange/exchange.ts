import { performanceLog } from '@bananas/host';
import {
  cancelExchange,
  type Purpose,
  useWalletDialog,
  type WalletView,
} from '../dialog/dialog-store';
import { explainWalletError, rawWords, walletError } from './wallet-errors';

const SUCCESS_MS = 1500;

let lastId = 0;

/** One request to a wallet, from the first word in the dialog to its answer. */
export interface Exchange {
  /** Aborts when it is over, for whatever reason. From then on it cannot touch the dialog. */
  signal: AbortSignal;
  show(view: WalletView): void;
  /** Shows a view and waits for the tap on it. */
  ask(view: (proceed: () => void) => WalletView): Promise<void>;
  fail(error: Error): void;
}

/**
 * Runs `work` under the wallet dialog. Closing the dialog rejects at once, because Anchor's own
 * promises stay pending.
 */
export async function runExchange<Result>(
  purpose: Purpose,
  work: (exchange: Exchange) => Promise<Result>,
): Promise<Result> {
  cancelExchange();
  const id = ++lastId;
  const controller = new AbortController();
  const { signal } = controller;
  const ended = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
  });

  const isShown = (): boolean => useWalletDialog.getState().open?.id === id;
  const draw = (view: WalletView): void =>
    useWalletDialog.setState({ open: { id, purpose, view, close } });
  function close(): void {
    controller.abort(walletError('cancelled'));
    if (isShown()) useWalletDialog.setState({ open: undefined });
  }

  const exchange: Exchange = {
    signal,
    show: (view) => (signal.aborted ? undefined : draw(view)),
    ask: (view) =>
      Promise.race([ended, new Promise<void>((proceed) => exchange.show(view(proceed)))]),
    fail: (error) => controller.abort(error),
  };

  const started = performance.now();
  draw({ kind: 'loading' });
  try {
    const result = await Promise.race([ended, work(exchange)]);
    exchange.show({ kind: 'success' });
    setTimeout(close, SUCCESS_MS);
    return result;
  } catch (thrown) {
    const error = explainWalletError(thrown, purpose);
    if (error.code === 'cancelled') throw error;
    performanceLog.record({
      category: 'wallet',
      action: purpose,
      duration: performance.now() - started,
      success: false,
      message: rawWords(error.cause ?? thrown),
    });
    if (isShown()) draw({ kind: 'error', message: error.message });
    throw error;
  } finally {
    controller.abort(walletError('cancelled'));
  }
}
