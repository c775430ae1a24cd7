import { type Deps, type Queryable, queryOne } from '@bananas/backend';
import { sumUnits } from '@bananas/domain/money/amount';
import { toJson } from '@bananas/domain/wire/to-json';
import { changeParentsReserve, type StakeChange } from '../contract/parents-reserve';
import { type Pool, poolAt, type PoolRow } from '../contract/pool';
import { parentRate } from '../contract/rewards';
import { parentPower } from '../contract/staking-rules';

type GameClock = Pick<Deps['clock'], 'game'>;

/** The pool's row, with the claims that have been made since it last changed. */
export async function readPool(db: Queryable, clock: GameClock): Promise<Pool> {
  return poolAt(await queryOne<PoolRow>(db, 'select * from game.pool_with_claims'), clock.game());
}

/** A claim's lock, which other owners' claims do not wait for. Its stakes and the rate stay as read. */
export async function lockOwner(tx: Queryable, owner: string): Promise<void> {
  await tx.query('select game.lock_owner($1)', [owner]);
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
