import { getConfig } from '@bananas/host';
import { walletError } from '../wallet-errors';

const TIMEOUT_MS = 8000;

/** WharfKit knows one chain host. This tries the others when that one does not answer. */
export async function chainFetch(url: string, init?: RequestInit): Promise<Response> {
  const path = url.slice(url.lastIndexOf('/v1/chain/'));
  for (const host of getConfig().chainHosts) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(host + path, { ...init, signal }).catch(() => undefined);
    if (response?.ok) return response;
  }
  throw walletError('chain_unreachable');
}
