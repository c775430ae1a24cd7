import { type ChainInfo, getInfo } from './get-info';
import type { Connection } from '../connection';
import { withOneHost } from '../fail-over';

/** Reads from one node that keeps up with the chain. What it reads reflects at least `info.head`. */
export function withCurrentHost<Result>(
  chain: Connection,
  read: (host: Connection, info: ChainInfo) => Promise<Result>,
): Promise<Result> {
  // Once a host has answered, waiting out its 429 costs less than beginning again on another.
  const { waitsOutRateLimits } = chain;
  return withOneHost(chain, async (host) =>
    read({ ...host, waitsOutRateLimits }, await getInfo(host)),
  );
}
