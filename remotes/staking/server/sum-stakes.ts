import type { Queryable } from '@bananas/backend/database/database';
import { DAY_SECONDS, HOUR_SECONDS } from '@bananas/domain/time';
import {
  ACCRUAL_PER_PERIOD,
  accrualScale,
  earnedExactly,
  mostAccrual,
  rewardRate,
  undiluted,
} from '../contract/rewards';
import { PERIOD_SECONDS, PERIODS, type Stakeable } from '../contract/staking-rules';
import type { Pool } from './pool';
import { valueStakes } from './value-stakes';

/** Stakes of one kind, rarity and period. What they are owed adds up, so none is read by itself. */
interface Group extends Stakeable {
  period: number;
  /** Whether these are parents whose line has run out. */
  has_halved: boolean;
  count: bigint;
  /** For Land, the sum of `reserved`. For parents, of `owed_base`. */
  base: bigint;
  ages: bigint;
}

/** Parents that have halved since the worker last drew their line, and have the same history. */
interface Halved extends Stakeable {
  count: number;
  settled_at: number;
  /** When they would have been staked, had they always been. */
  staked_at: number;
  accruals: bigint;
  paids: bigint;
}

export interface StakeSums {
  /** Rounded once, where a claim rounds each stake down: up to one unit a stake above that. */
  pending: bigint;
  perDay: bigint;
  perHour: bigint;
}

/** In units times `ACCRUAL_PER_PERIOD`. */
function owedTo(group: Group, rateSum: bigint): bigint {
  const { count } = group;
  const start = group.period * PERIOD_SECONDS;
  const slope = earnedExactly(group, accrualScale(start));
  if (group.kind === 'parent') return slope * count * rateSum + group.base;
  // Land is owed what is reserved for it, which was rounded down, less what it can still earn.
  const intoPeriod = undiluted(1) * (group.ages - count * BigInt(start));
  const stillToEarn = count * earnedExactly(group, mostAccrual(start)) - slope * intoPeriod;
  return (group.base + count) * ACCRUAL_PER_PERIOD - stillToEarn;
}

/** Only the worker's delay leaves any, so these are summed from the stakes themselves. */
function readHalved(tx: Queryable, owner: string, now: number): Promise<Halved[]> {
  return tx.query(
    `select kind, rarity, settled_at, staked_at - prior_seconds as staked_at, count(*),
       sum(accrual) as accruals, sum(paid) as paids
     from game.stakes where owner = $1 and ended_at is null and kind = 'parent' and halves_at <= $2
     group by 1, 2, 3, 4`,
    [owner, now],
  );
}

export async function sumStakes(tx: Queryable, owner: string, pool: Pool): Promise<StakeSums> {
  const groups = await tx.query<Group>(
    `select kind, rarity, least(age / ${PERIOD_SECONDS}, ${PERIODS}) as period,
       kind = 'parent' and halves_at <= $2::bigint as has_halved,
       sum(stakes) as count, sum(stakes * age) as ages, sum(base) as base
     from game.stake_groups, lateral (select greatest($2::bigint - aged_from, 0) as age) as ages
     where owner = $1 group by 1, 2, 3, 4`,
    [owner, pool.now],
  );
  const halved = groups.some(({ has_halved }) => has_halved)
    ? await readHalved(tx, owner, pool.now)
    : [];
  const fresh = halved.map((group) => ({ ...group, prior_seconds: 0, accrual: 0n, paid: 0n }));

  let owed = 0n;
  for (const group of groups) if (!group.has_halved) owed += owedTo(group, pool.rateSum);
  for (const { stake, accrual } of await valueStakes(tx, fresh, () => pool.now)) {
    owed += earnedExactly(stake, stake.accruals + accrual * BigInt(stake.count));
    owed -= stake.paids * ACCRUAL_PER_PERIOD;
  }
  const per = (seconds: number): bigint =>
    groups.reduce(
      (sum, group) =>
        sum + rewardRate(group, group.period, seconds, pool.parent_power) * group.count,
      0n,
    );
  return {
    pending: owed / ACCRUAL_PER_PERIOD,
    perDay: per(DAY_SECONDS),
    perHour: per(HOUR_SECONDS),
  };
}
