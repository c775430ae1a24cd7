import {
  accrualTimes,
  accrue,
  earned,
  type RateSum,
  type Stretch,
  undiluted,
} from '@bananas/domain/rewards';
import type { Queryable } from '../database/database';
import { ageAt, type StakeRow } from './stake-row';

export interface Valuation {
  stake: StakeRow;
  at: number;
  accrual: bigint;
  /** Earned and not yet credited. */
  due: bigint;
}

async function loadParentRateSum(db: Queryable, times: Set<number>): Promise<RateSum> {
  const rows = await db.query<{ time: number; sum: bigint }>(
    `select time, rate_sum + rate * (time - since) as sum
     from unnest($1::bigint[]) as time,
       lateral (select * from game.rates where since <= time order by since desc limit 1) as rates`,
    [[...times]],
  );
  const sums = new Map(rows.map(({ time, sum }) => [time, sum]));
  return (time) => {
    const sum = sums.get(time);
    if (sum === undefined) throw new Error(`No rate is recorded for time ${time}`);
    return sum;
  };
}

/** What each stake has earned by its `until`, or by its last claim if that is later. One statement. */
export async function valueStakes(
  db: Queryable,
  stakes: readonly StakeRow[],
  until: (stake: StakeRow) => number,
): Promise<Valuation[]> {
  const unsettled = (stake: StakeRow): Stretch => ({
    start: stake.settled_at,
    end: Math.max(until(stake), stake.settled_at),
    age: ageAt(stake, stake.settled_at),
  });

  const times = new Set<number>();
  for (const stake of stakes) {
    if (stake.kind === 'parent') for (const time of accrualTimes(unsettled(stake))) times.add(time);
  }
  const parentSum = await loadParentRateSum(db, times);

  return stakes.map((stake) => {
    const stretch = unsettled(stake);
    const accrual = stake.accrual + accrue(stretch, stake.kind === 'land' ? undiluted : parentSum);
    return { stake, at: stretch.end, accrual, due: earned(stake, accrual) - stake.paid };
  });
}
