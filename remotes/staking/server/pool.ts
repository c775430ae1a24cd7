import { sumUnits } from '@bananas/domain/money/amount';
import {
  changeParentsReserve,
  type ParentsReserve,
  type StakeChange,
} from '../contract/parents-reserve';
import { parentRate } from '../contract/rewards';
import { parentPower } from '../contract/staking-rules';
import { type Queryable, queryOne, toJson } from '@bananas/backend/database/database';
import type { Clock } from '@bananas/backend/deps';

type GameClock = Pick<Clock, 'game'>;

export interface PoolRate {
  parent_power: number;
  /** The game's time in seconds. It never runs back, even if servers' clocks disagree. */
  now: number;
  /** The sum of the parents' rate over every second up to `now`. */
  rateSum: bigint;
}

export interface Pool extends ParentsReserve, PoolRate {
  parents: number;
  lands: number;
  paid: bigint;
  /** The most that active stakes can still be paid. */
  reserved: bigint;
}

export interface RateRow {
  parent_power: number;
  changed_at: number;
  rate_sum: bigint;
}

interface PoolRow extends Omit<Pool, keyof PoolRate>, RateRow {
  claimed_at: number;
}

function rateAt({ parent_power, changed_at, rate_sum }: RateRow, time: number): PoolRate {
  const now = Math.max(time, changed_at);
  const rateSum = rate_sum + parentRate(parent_power) * BigInt(now - changed_at);
  return { parent_power, now, rateSum };
}

export function rateNow(row: RateRow, clock: GameClock): PoolRate {
  return rateAt(row, Math.floor(clock.game() / 1000));
}

/** The pool's row, with the claims that have been made since it last changed. */
export async function readPool(db: Queryable, clock: GameClock): Promise<Pool> {
  const row = await queryOne<PoolRow>(db, 'select * from game.pool_with_claims');
  const { parents, lands, paid, reserved, claimed_at } = row;
  const reserve = changeParentsReserve(row, [], rateAt(row, claimed_at).rateSum);
  return {
    parents,
    lands,
    paid,
    reserved: reserved - row.parents_reserve + reserve.parents_reserve,
    ...reserve,
    // A new rate must not reach back into seconds that a claim has paid for.
    ...rateAt(row, Math.max(Math.floor(clock.game() / 1000), claimed_at)),
  };
}

/** The first lock of every change to a stake but a claim. Stakes read after it stay as read. */
export async function lockPool(tx: Queryable, clock: GameClock): Promise<Pool> {
  await tx.query('select game.lock_pool()');
  return readPool(tx, clock);
}

/** From `pool.now` on, parents earn at the rate for this power. */
export async function recordRate(tx: Queryable, pool: Pool, power: number): Promise<void> {
  const rate = parentRate(power);
  if (rate === parentRate(pool.parent_power)) return;
  await tx.query(
    `insert into game.rates (since, rate, rate_sum)
     select $1::bigint, $2::numeric, rate_sum + rate * ($1::bigint - since)
     from game.rates order by since desc limit 1
     on conflict (since) do update set rate = excluded.rate`,
    [pool.now, String(rate)],
  );
}

/** The pool as it would be after these changes. One with no stake is a payment from elsewhere. */
export function poolAfter(pool: Pool, changes: readonly StakeChange[]): Pool {
  const next = { ...pool, ...changeParentsReserve(pool, changes, pool.rateSum) };
  next.paid += sumUnits(changes.map(({ paid = 0n }) => paid));
  next.reserved += next.parents_reserve - pool.parents_reserve;
  for (const { before, after } of changes) {
    const stake = before ?? after;
    const joined = Number(after !== undefined) - Number(before !== undefined);
    if (stake?.kind === 'parent') {
      next.parents += joined;
      next.parent_power += joined * parentPower(stake);
    } else if (stake) {
      next.lands += joined;
      next.reserved += (after?.reserved ?? 0n) - (before?.reserved ?? 0n);
    }
  }
  return next;
}

/** `pool` comes from `lockPool`, so it holds every claim, and their rows can go. */
export async function changePool(
  tx: Queryable,
  pool: Pool,
  changes: readonly StakeChange[],
): Promise<Pool> {
  const next = poolAfter(pool, changes);
  await recordRate(tx, pool, next.parent_power);
  await tx.query(
    `with taken_over as (delete from game.pool_claims)
     update game.pool
     set (parents, lands, parent_power, paid, reserved, changed_at, rate_sum,
       parents_reserve, parents_undiluted, owed_slope, owed_base) = (
       select parents, lands, parent_power, paid, reserved, changed_at, rate_sum,
         parents_reserve, parents_undiluted, owed_slope, owed_base
       from jsonb_populate_record(null::game.pool, $1)
     )`,
    [toJson({ ...next, changed_at: next.now, rate_sum: next.rateSum })],
  );
  return next;
}
