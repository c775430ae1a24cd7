import { type Queryable, queryOne } from '@bananas/backend/database/database';
import { BLOCK_MS } from '@bananas/backend/chain/block-time';
import type { Clock } from '@bananas/backend/deps';
import { Refusal } from '@bananas/backend/http/refusal';

export const MAX_LAG_BLOCKS = 600;

export interface FollowerRow {
  behind: number;
  final_seen_at: Date;
}

export function readFollower(db: Queryable): Promise<FollowerRow> {
  return queryOne(
    db,
    'select final_block - reached_block as behind, final_seen_at from game.follower',
  );
}

function lagOf({ behind, final_seen_at }: FollowerRow, clock: Clock): number {
  const madeSince = Math.floor((clock.real() - final_seen_at.getTime()) / BLOCK_MS);
  return Math.max(behind + madeSince, 0);
}

/**
 * How many final blocks the worker has yet to follow. Blocks made since it last looked are counted
 * from the time, so the lag grows when the worker or the chain's hosts are down too.
 */
export async function followerLag(db: Queryable, clock: Clock): Promise<number> {
  return lagOf(await readFollower(db), clock);
}

/** Only the worker sees an NFT go away and back. This bounds what it may have to take back. */
export function requireFollowerCurrent(follower: FollowerRow, clock: Clock): void {
  if (lagOf(follower, clock) <= MAX_LAG_BLOCKS) return;
  throw new Refusal(
    503,
    'index_behind',
    'We are catching up with the chain. Your rewards are safe: try again in a few minutes.',
  );
}
