import { type ChainInfo, getInfo } from '@bananas/clients/chain/get-info';
import type { Connection } from '@bananas/clients/connection';
import { withOneHost } from '@bananas/clients/fail-over';
import type { Deps } from '../deps';

/** Reads from one node that keeps up with the chain. What it reads reflects at least `info.head`. */
export function withCurrentHost<Result>(
  chain: Connection,
  read: (host: Connection, info: ChainInfo) => Promise<Result>,
): Promise<Result> {
  return withOneHost(chain, async (host) => read(host, await getInfo(host)));
}

/** Keeps to such a node, for checks that may end in a refusal, which must not be taken for the node's failure. */
export function onCurrentHost(deps: Deps): Promise<Deps> {
  return withCurrentHost(deps.chain, async (chain) => ({ ...deps, chain }));
}
