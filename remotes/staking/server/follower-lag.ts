import { type Queryable, queryOne } from '../database/database';
import { BLOCK_MS } from '../chain/block-time';
import type { Clock, Deps } from '../deps';
import { Refusal } from '../http/refusal';

export const MAX_LAG_BLOCKS = 600;

/**
 * How many final blocks the worker has yet to follow. Blocks made since it last looked are counted
 * from the time, so the lag grows when the worker or the chain's hosts are down too.
 */
export async function followerLag(db: Queryable, clock: Clock): Promise<number> {
  const { behind, final_seen_at } = await queryOne<{ behind: number; final_seen_at: Date }>(
    db,
    'select final_block - reached_block as behind, final_seen_at from game.follower',
  );
  const madeSince = Math.floor((clock.real() - final_seen_at.getTime()) / BLOCK_MS);
  return Math.max(behind + madeSince, 0);
}

/** A sale that the worker has not seen would still be paid for; this bounds for how long. */
export async function requireFollowerCurrent({ db, clock }: Deps): Promise<void> {
  if ((await followerLag(db, clock)) <= MAX_LAG_BLOCKS) return;
  throw new Refusal(
    503,
    'index_behind',
    'We are catching up with the chain. Your rewards are safe: try again in a few minutes.',
  );
}
