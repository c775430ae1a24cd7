import type { Queryable } from '@bananas/backend/database/database';
import type { Clock } from '@bananas/backend/deps';
import type { Repeatable, StoredRequest } from '@bananas/backend/requests/run-once';
import type { FollowerRow } from './follower-lag';
import { type PoolRate, rateNow, type RateRow } from './pool';
import { possibleIds, type SeenStake } from './stake-row';

interface Standing<Result> extends FollowerRow, RateRow {
  fingerprint: string | null;
  result: Result;
  is_pruned: boolean;
  staking_paused: boolean;
}

type Row<Result> = Standing<Result> & ((SeenStake & { settled_sum: bigint }) | { version: null });

export interface ClaimReading<Result> {
  stored: StoredRequest<Result> | undefined;
  isPruned: boolean;
  isPaused: boolean;
  follower: FollowerRow;
  pool: PoolRate;
  /** The parents' rate had stood since this time. */
  rateSince: number;
  /** The sums of the parents' rate at each stake's last claim and now. */
  rateSums: Map<number, bigint>;
  stakes: SeenStake[];
}

/** All that a claim decides by, from one statement that takes no lock. */
export async function readClaim<Result>(
  db: Queryable,
  clock: Clock,
  { account, payload }: Repeatable,
  stakeIds: readonly string[],
): Promise<ClaimReading<Result>> {
  const rows = await db.query<Row<Result>>(
    `select fingerprint, result, is_pruned, staking_paused, behind, final_seen_at,
       parent_power, changed_at, rate_sum, version, settled_sum, (stake).*
     from game.read_claim($1, $2, $3)`,
    [account, payload.request_id ?? null, possibleIds(stakeIds)],
  );
  const [first] = rows;
  if (!first) throw new Error('game.read_claim gave no row');
  const { fingerprint, result } = first;
  const pool = rateNow(first, clock);
  const stakes = rows.filter((row) => row.version !== null);
  const rateSums = new Map(stakes.map(({ settled_at, settled_sum }) => [settled_at, settled_sum]));
  return {
    stored: fingerprint === null ? undefined : { fingerprint, result },
    isPruned: first.is_pruned,
    isPaused: first.staking_paused,
    follower: first,
    pool,
    rateSince: first.changed_at,
    rateSums: rateSums.set(pool.now, pool.rateSum),
    stakes,
  };
}
