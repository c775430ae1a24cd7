import type { Queryable } from '@bananas/backend';
import {
  accrualTimes,
  accrue,
  earned,
  type RateSum,
  type Stretch,
  undiluted,
} from '../contract/rewards';
import { ageAt, type Stakeable } from '../contract/staking-rules';
import type { StakeRow } from './stake-row';

type Earning = Stakeable &
  Pick<StakeRow, 'prior_seconds' | 'staked_at' | 'settled_at' | 'accrual' | 'paid'>;

export interface Valuation<Stake = StakeRow> {
  stake: Stake;
  at: number;
  accrual: bigint;
  /** Earned and not yet credited. */
  due: bigint;
}

/** The sum of the parents' rate, for these times alone. */
export async function loadRateSum(db: Queryable, times: readonly number[]): Promise<RateSum> {
  const sums = new Map<number, bigint>();
  if (times.length > 0) {
    const rows = await db.query<{ time: number; sum: bigint }>(
      `select time, rate_sum + rate * (time - since) as sum
       from unnest($1::bigint[]) as time,
         lateral (select * from game.rates where since <= time order by since desc limit 1) as rates`,
      [times],
    );
    for (const { time, sum } of rows) sums.set(time, sum);
  }
  return (time) => {
    const sum = sums.get(time);
    if (sum === undefined) throw new Error(`No rate is recorded for time ${time}`);
    return sum;
  };
}

/** What each stake has earned by its `until`, or by its last claim if that is later. */
export async function valueStakes<Stake extends Earning>(
  db: Queryable,
  stakes: readonly Stake[],
  until: (stake: Stake) => number,
): Promise<Valuation<Stake>[]> {
  const unsettled = (stake: Stake): Stretch => ({
    start: stake.settled_at,
    end: Math.max(until(stake), stake.settled_at),
    age: ageAt(stake, stake.settled_at),
  });

  const times = new Set<number>();
  for (const stake of stakes) {
    if (stake.kind === 'parent') for (const time of accrualTimes(unsettled(stake))) times.add(time);
  }
  const parentSum = await loadRateSum(db, [...times]);

  return stakes.map((stake) => {
    const stretch = unsettled(stake);
    const accrual = stake.accrual + accrue(stretch, stake.kind === 'land' ? undiluted : parentSum);
    return { stake, at: stretch.end, accrual, due: earned(stake, accrual) - stake.paid };
  });
}
