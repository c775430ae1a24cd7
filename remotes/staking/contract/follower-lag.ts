export const MAX_LAG_BLOCKS = 600;
const BLOCKS_PER_SECOND = 2;

/** A row of the published view `followed_transfers`. */
export interface FollowedTransfers {
  behind: number;
  final_seen_at: Date;
}

/**
 * How many final blocks' transfers are yet to be followed. Blocks made since the last look are
 * counted from the time, so the lag grows when the worker or the chain's hosts are down too.
 */
export function lagOf({ behind, final_seen_at }: FollowedTransfers, now: number): number {
  const madeSince = Math.floor(((now - final_seen_at.getTime()) * BLOCKS_PER_SECOND) / 1000);
  return Math.max(behind + madeSince, 0);
}
