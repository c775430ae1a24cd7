import { ACCRUAL_PER_PERIOD, accrualScale, earnedExactly } from './rewards';
import { PERIOD_EMISSION, PERIOD_SECONDS, periodIndex, type Stakeable } from './staking-rules';

/*
 * The pool must cover what parents have earned and not claimed, and the most that they can still
 * earn. Between two halvings a parent's unclaimed reward is a straight line over the sum of the
 * parents' rate. Lines add up, so two counters give the total with no look at the stakes. A line
 * that is kept past its halving only overstates.
 */

/** Parents share one emission a period and each halves once in every period, however many they are. */
const MOST_STILL_EARNED = 2n * PERIOD_EMISSION;

/** A parent's unclaimed reward is at most `owed_slope × rate sum + owed_base`, unrounded. */
export interface OwedLine {
  owed_slope: bigint;
  owed_base: bigint;
}

export interface ParentsReserve extends OwedLine {
  /** The most that the active parents can still be paid. */
  parents_reserve: bigint;
  /** The same if none diluted another: the sum of their `reserved`. */
  parents_undiluted: bigint;
}

export interface Reserving extends Stakeable, OwedLine {
  reserved: bigint;
}

interface Standing {
  accrual: bigint;
  paid: bigint;
  age: number;
  now: number;
  rateSum: bigint;
}

/** A stake's line from now until `halves_at`. Land has none: nothing dilutes it. */
export function owedLine(
  nft: Stakeable,
  { accrual, paid, age, now, rateSum }: Standing,
): OwedLine & { halves_at: number } {
  const halves_at = now - age + (periodIndex(age) + 1) * PERIOD_SECONDS;
  if (nft.kind === 'land') return { owed_slope: 0n, owed_base: 0n, halves_at };
  const owed_slope = earnedExactly(nft, accrualScale(age));
  const owed = earnedExactly(nft, accrual) - paid * ACCRUAL_PER_PERIOD;
  return {
    owed_slope,
    owed_base: owed - owed_slope * rateSum,
    // After the last period the line is flat for good.
    halves_at: owed_slope === 0n ? Number.MAX_SAFE_INTEGER : halves_at,
  };
}

/** A stake as it was and as it is. A new one has no `before`, and an ended one no `after`. */
export interface StakeChange {
  before?: Reserving;
  after?: Reserving;
  paid?: bigint;
}

/** The reserve is the least of three limits, each of which holds whoever leaves later. */
export function changeParentsReserve(
  reserve: ParentsReserve,
  changes: readonly StakeChange[],
  rateSum: bigint,
): ParentsReserve {
  let { parents_reserve: kept, parents_undiluted, owed_slope, owed_base } = reserve;
  for (const { before, after, paid = 0n } of changes) {
    if ((before ?? after)?.kind !== 'parent') continue;
    kept += (before ? 0n : (after?.reserved ?? 0n)) - paid;
    parents_undiluted += (after?.reserved ?? 0n) - (before?.reserved ?? 0n);
    owed_slope += (after?.owed_slope ?? 0n) - (before?.owed_slope ?? 0n);
    owed_base += (after?.owed_base ?? 0n) - (before?.owed_base ?? 0n);
  }
  const asGroup = (owed_slope * rateSum + owed_base) / ACCRUAL_PER_PERIOD + MOST_STILL_EARNED;
  const parents_reserve = [parents_undiluted, asGroup].reduce((a, b) => (b < a ? b : a), kept);
  return { parents_reserve, parents_undiluted, owed_slope, owed_base };
}
