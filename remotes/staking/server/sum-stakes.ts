import type { Queryable } from '@bananas/backend';
import { DAY_SECONDS, HOUR_SECONDS } from '@bananas/domain/time';
import type { Pool } from '../contract/pool';
import {
  ACCRUAL_PER_PERIOD,
  accrualScale,
  earnedExactly,
  mostAccrual,
  rewardRate,
  undiluted,
} from '../contract/rewards';
import { PERIOD_SECONDS, periodIndex, PERIODS, type Stakeable } from '../contract/staking-rules';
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

/** Stakes with the same history, summed from their own rows. */
interface Alike extends Stakeable {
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

/** For the few stakes that meet `condition` only until the worker has come to them. */
function readAlike(
  tx: Queryable,
  condition: string,
  params: [string, ...number[]],
): Promise<Alike[]> {
  return tx.query(
    `select kind, rarity, settled_at, staked_at - prior_seconds as staked_at, count(*),
       sum(accrual) as accruals, sum(paid) as paids
     from game.stakes where owner = $1 and ended_at is null and ${condition}
     group by 1, 2, 3, 4`,
    params,
  );
}

/** In the units of `owedTo`. */
async function owedToAlike(tx: Queryable, groups: readonly Alike[], now: number): Promise<bigint> {
  const fresh = groups.map((group) => ({ ...group, prior_seconds: 0, accrual: 0n, paid: 0n }));
  let owed = 0n;
  for (const { stake, accrual } of await valueStakes(tx, fresh, () => now)) {
    owed += earnedExactly(stake, stake.accruals + accrual * BigInt(stake.count));
    owed -= stake.paids * ACCRUAL_PER_PERIOD;
  }
  return owed;
}

/** It leaves out the stakes whose NFT was found gone. */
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
    ? await readAlike(tx, `kind = 'parent' and halves_at <= $2`, [owner, pool.now])
    : [];
  const doubted = await readAlike(tx, 'doubted', [owner]);

  let owed = (await owedToAlike(tx, halved, pool.now)) - (await owedToAlike(tx, doubted, pool.now));
  for (const group of groups) if (!group.has_halved) owed += owedTo(group, pool.rateSum);
  const lessDoubted = doubted.map((group) => ({
    ...group,
    period: periodIndex(Math.max(pool.now - group.staked_at, 0)),
    count: -BigInt(group.count),
  }));
  const per = (seconds: number): bigint =>
    [...groups, ...lessDoubted].reduce(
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
