import { createStore, useStore, type StoreApi } from 'zustand';
import type { WalletCheck, WalletProvider } from './api-types';
import { service } from './installed-services';

export interface WalletState {
  provider: WalletProvider | null;
  account: string | null;
  isConnecting: boolean;
  /** Why the last attempt to connect failed. */
  error: string | null;
  linkedEmail: string | null;
  /** Whether a call with `auth: 'wallet'` would go through without opening the wallet. */
  hasToken: boolean;
}

export const DISCONNECTED: WalletState = {
  provider: null,
  account: null,
  isConnecting: false,
  error: null,
  linkedEmail: null,
  hasToken: false,
};

export const walletStore: StoreApi<WalletState> = createStore(() => DISCONNECTED);

export function useWallet(): WalletState {
  return useStore(walletStore);
}

/** Resolves to the account, or to null when the visitor gave up or `error` says why not. */
export async function connectWallet(provider: WalletProvider): Promise<string | null> {
  await service('wallet').connect(provider);
  return walletStore.getState().account;
}

export function disconnectWallet(): Promise<void> {
  return service('wallet').disconnect();
}

/** Has the wallet prove its account now, unless it already has. Rejects if it will not. */
export async function ensureWalletToken(): Promise<void> {
  await service('wallet').token();
}

/** Has the connected wallet sign a fresh proof. Rejects if it signs none. */
export function checkWallet(): Promise<WalletCheck> {
  return service('wallet').check();
}
