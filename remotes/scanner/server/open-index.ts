import { type Deps, queryOne, withinShare } from '@bananas/backend';
import { BLOCK_MS } from '@bananas/clients/chain/block-time';
import type { Connection } from '@bananas/clients/connection';
import { pin } from '@bananas/clients/fail-over';
import { getIndexPosition } from '@bananas/clients/nft-index/get-index-position';
import { unlessUnavailable } from './unless-unavailable';
import scannerSettings from './settings/scanner';

const MAX_BLOCKS_BEHIND = 6;
const POSITION_TIMEOUT_MS = 3000;

export interface Index {
  /** The hosts that have just shown that they keep up with the chain. */
  current: Connection;
  others: Connection;
}

/** The worker shares the index's quota, so scans get a fixed allowance, and one caller a third. */
function ration(deps: Deps, name: string, perMinute: number): Connection {
  const own = withinShare(deps, `scanner:${name}:${deps.caller}`, {
    index: Math.ceil(perMinute / 3),
  });
  return withinShare(own, `scanner:${name}`, { index: perMinute }).index;
}

/** An index's own node may have stalled with it, so the worker's last final block counts too. */
async function finalByNow({ db, clock }: Deps): Promise<number> {
  const { final_block, final_seen_at } = await queryOne<{
    final_block: number;
    final_seen_at: Date;
  }>(db, 'select final_block, final_seen_at from game.followed_transfers');
  const madeSince = (clock.real() - final_seen_at.getTime()) / BLOCK_MS;
  return final_block === 0 ? 0 : final_block + madeSince;
}

/** `chainHead` is the highest block that this scan has seen on chain, or 0. */
export async function openIndex(deps: Deps, chainHead: number): Promise<Index> {
  const { hosts } = deps.index;
  const allowance = scannerSettings(deps.settings).SCANNER_INDEX_CALLS_PER_MINUTE;
  // A host does not count these against its quota.
  const positions = ration(deps, 'positions', allowance * hosts.length);
  const reached = Math.max(chainHead, await finalByNow(deps));

  async function keepsUp(host: string): Promise<boolean> {
    const { indexed, head = 0 } = await getIndexPosition(
      pin({ ...positions, timeoutMs: POSITION_TIMEOUT_MS }, host),
    );
    return Math.max(head, reached) - indexed <= MAX_BLOCKS_BEHIND;
  }
  const verdicts = await Promise.all(hosts.map((host) => unlessUnavailable(keepsUp(host))));
  const queries = ration(deps, 'queries', allowance);
  return {
    current: { ...queries, hosts: hosts.filter((_, place) => verdicts[place]) },
    others: { ...queries, hosts: hosts.filter((_, place) => !verdicts[place]) },
  };
}
