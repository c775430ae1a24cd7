import { type BlockRef, type ChainInfo, getInfo } from '@bananas/clients/chain/get-info';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';
import { BLOCK_MS } from '@bananas/clients/chain/block-time';
import { type Fact, findFact, readFact, saveFact } from './chain-facts';

const KEY = 'position';
const KEEP_MS = 5000;

/** The head and the last final block, as some node told them. */
export type Position = Fact<ChainInfo>;

/** At most a few seconds old, so that a rush of withdrawals shares one reading. */
export function recentPosition(deps: Deps): Promise<Position> {
  return readFact(deps, { key: KEY, read: () => getInfo(deps.chain), keepFor: () => KEEP_MS });
}

/** Asks no node. While anything waits, the follower renews it in every round. */
export function lastPosition(db: Queryable): Promise<Position | undefined> {
  return findFact(db, KEY);
}

export function savePosition(db: Queryable, position: Position): Promise<void> {
  return saveFact(db, KEY, position);
}

/** An estimate, or null when the block or the chain's position is not known. */
export function secondsUntilFinal(
  position: Position | undefined,
  block: number | null,
  now: number,
): number | null {
  if (!position || block === null) return null;
  const finalAt = position.readAt + (block - position.value.final.number) * BLOCK_MS;
  return Math.max(Math.ceil((finalAt - now) / 1000), 0);
}

/** A final block from no later than `time`. Blocks may be missed, but never come faster. */
export function finalBlockBefore(final: BlockRef, time: number): number {
  return Math.max(final.number - Math.max(Math.ceil((final.time - time) / BLOCK_MS), 0), 0);
}
