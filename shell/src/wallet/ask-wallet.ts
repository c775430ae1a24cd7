import type { WalletProvider } from '@bananas/host';
import type { Purpose } from './dialog/dialog-store';
import type * as Wharf from './wharf/wharf';
import { openCloudPopup } from './exchange/cloud-popup';
import { type Exchange, runExchange } from './exchange/exchange';
import { loadWalletCode } from './exchange/load-wallet-code';

function loadWharf(): Promise<typeof Wharf> {
  return loadWalletCode(import(/* webpackChunkName: "wallet" */ './wharf/wharf'));
}

export function login(provider: WalletProvider): ReturnType<typeof Wharf.login> {
  return runExchange('login', async (exchange) => {
    if (provider === 'wcw') await openCloudPopup(exchange);
    return (await loadWharf()).login(provider, exchange);
  });
}

export function withWharf<Result>(
  purpose: Purpose,
  work: (wharf: typeof Wharf, exchange: Exchange) => Promise<Result>,
): Promise<Result> {
  return runExchange(purpose, async (exchange) => work(await loadWharf(), exchange));
}

export async function leaveWombat(account: string): Promise<void> {
  await (await loadWharf()).leaveWombat(account);
}
