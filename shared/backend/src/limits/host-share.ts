import type { Connection } from '@bananas/clients/connection';
import type { Deps } from '../deps/deps';
import { spendAllowance } from './rate-limit';
import { Refusal } from '../errors/refusal';

/** Where a host stands, and then the question. */
const USUAL_REQUESTS = 2;

/**
 * Counts each request on this connection before it is sent, retries too, and fails with 429
 * `rate_limited` beyond the allowance. Allowances that it already has are spent first, so add the
 * caller's own before one that is shared: what theirs refuses then costs others nothing.
 * It pays for `atOnce` requests with one SQL statement.
 */
function rationed(
  deps: Deps,
  connection: Connection,
  key: string,
  perMinute: number,
  atOnce = 1,
): Connection {
  let refusal: Refusal | undefined;
  let sent = 0;
  let paying: Promise<void> | undefined;
  async function beforeRequest(): Promise<void> {
    if (refusal) throw refusal;
    try {
      await connection.beforeRequest?.();
      if (sent++ % atOnce === 0) paying = spendAllowance(deps, key, perMinute, atOnce);
      await paying;
    } catch (error) {
      if (error instanceof Refusal) refusal = error;
      throw error;
    }
  }
  return { ...connection, beforeRequest };
}

/**
 * Holds all calls that name `key` to a fraction of what the chain and history hosts allow, or to so
 * many requests to the NFT index a minute.
 */
export function withinShare(deps: Deps, key: string, fraction: number | { index: number }): Deps {
  if (typeof fraction === 'object') {
    return { ...deps, index: rationed(deps, deps.index, key, fraction.index) };
  }
  const perHost = deps.settings.HOST_REQUESTS_PER_MINUTE * fraction;
  const share = (name: 'chain' | 'history'): Connection => {
    const perMinute = Math.round(perHost * deps[name].hosts.length);
    return rationed(deps, deps[name], `${name}:${key}`, perMinute, USUAL_REQUESTS);
  };
  return { ...deps, chain: share('chain'), history: share('history') };
}
