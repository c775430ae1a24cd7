import { getConfig } from '@bananas/host';
import { TimePoint } from '@wharfkit/session';
import { walletError } from '../exchange/wallet-errors';
import { findCurrentHost } from './find-current-host';

const TIMEOUT_MS = 8000;

/** WharfKit knows one chain host and trusts it. This answers its calls from all of the site's. */
export class ChainReader {
  #hosts = getConfig().chainHosts;
  #info: object | undefined;

  /**
   * Call it just before a transaction is built. WharfKit counts the expiry from the head block's
   * time, but its plugins and the wallet apps compare that with the device's clock. So where the
   * clock is ahead, WharfKit is given the clock's time.
   */
  async prepare(): Promise<void> {
    const { host, info } = await findCurrentHost();
    const time = TimePoint.fromMilliseconds(Math.max(info.head_block_time, Date.now()));
    this.#info = { ...info, head_block_time: time };
    this.#hosts = [...new Set([host, ...this.#hosts])];
  }

  readonly fetch = async (url: string, init?: RequestInit): Promise<Response> => {
    const path = url.slice(url.lastIndexOf('/v1/chain/'));
    if (this.#info && path.endsWith('/get_info')) return new Response(JSON.stringify(this.#info));
    for (const host of this.#hosts) {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(host + path, { ...init, signal }).catch(() => undefined);
      if (response?.ok) return response;
    }
    throw walletError('chain_unreachable');
  };
}
