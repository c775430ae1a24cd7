import { getConfig } from '@bananas/host';
import { walletError } from '../exchange/wallet-errors';

/** Wombat's extension and app both put their API into the page as `scatter`. */
export async function findWombat(): Promise<void> {
  const { wombatScript } = getConfig().wallets;
  if (wombatScript && !('scatter' in window)) await import(/* webpackIgnore: true */ wombatScript);
  if (!('scatter' in window)) throw walletError('wombat_missing');
}
