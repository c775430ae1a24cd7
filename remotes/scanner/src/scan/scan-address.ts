import { readTypedAccount } from '@bananas/domain/text/typed-account';
import type { WalletScan } from './run-scan';

export function toScanAddress({ wallet, includeInactive }: WalletScan): string {
  return `/scanner?${new URLSearchParams({ wallet, ...(includeInactive && { inactive: '1' }) })}`;
}

/** `wallet` is as the address has it, which may not be an account. */
export function readScanAddress(params: URLSearchParams): WalletScan {
  const text = params.get('wallet') ?? '';
  const wallet = readTypedAccount(text).account ?? text;
  return { mode: 'wallet', wallet, includeInactive: params.get('inactive') === '1' };
}
