import type { Connection } from '@bananas/clients/connection';
import type { Deps } from '../deps';
import { spendAllowance } from './rate-limit';
import { Refusal } from './refusal';

/**
 * Counts each request on this connection before it is sent, retries too, and fails with 429
 * `rate_limited` beyond the allowance. Allowances that it already has are spent first, so add the
 * caller's own before one that is shared: what theirs refuses then costs others nothing.
 */
export function rationed(
  deps: Deps,
  connection: Connection,
  key: string,
  perMinute: number,
): Connection {
  let refusal: Refusal | undefined;
  async function beforeRequest(): Promise<void> {
    if (refusal) throw refusal;
    try {
      await connection.beforeRequest?.();
      await spendAllowance(deps, key, perMinute);
    } catch (error) {
      if (error instanceof Refusal) refusal = error;
      throw error;
    }
  }
  return { ...connection, beforeRequest };
}

/** Holds all calls that name `key` to a fraction of what the chain and history hosts allow. */
export function withinShare(deps: Deps, key: string, fraction: number): Deps {
  const perHost = deps.settings.HOST_REQUESTS_PER_MINUTE * fraction;
  const share = (name: 'chain' | 'history'): Connection =>
    rationed(deps, deps[name], `${name}:${key}`, Math.round(perHost * deps[name].hosts.length));
  return { ...deps, chain: share('chain'), history: share('history') };
}
