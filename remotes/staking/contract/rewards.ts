import {
  PERIOD_EMISSION,
  PERIOD_SECONDS,
  periodIndex,
  PERIODS,
  POWER_FLOOR,
  rewardWeight,
  type Stakeable,
  totalPower,
} from './staking-rules';

/*
 * Rewards are summed as an exact integer, the accrual, and rounded down once, in `earned`.
 * That is why a stake earns the same however often it is claimed.
 */

const FULL_RATE = 10n ** 18n;
const LAST_PERIOD = BigInt(PERIODS - 1);
const UNITS_PER_WEIGHT = PERIOD_EMISSION / BigInt(POWER_FLOOR);
export const ACCRUAL_PER_PERIOD = (BigInt(PERIOD_SECONDS) * FULL_RATE) << LAST_PERIOD;

/** The sum of the rate over every second up to `time`. */
export type RateSum = (time: number) => bigint;

/** A stretch of staking: from `start` to `end`, by an NFT staked `age` seconds before it. */
export interface Stretch {
  start: number;
  end: number;
  age: number;
}

export function parentRate(power: number): bigint {
  return (FULL_RATE * BigInt(POWER_FLOOR)) / BigInt(totalPower(power));
}

export const undiluted: RateSum = (time) => FULL_RATE * BigInt(time);

/** The start, each halving and the end of a stretch: the times at which `accrue` reads the sum. */
export function accrualTimes({ start, end, age }: Stretch): number[] {
  const times = [start];
  for (let period = periodIndex(age); period < PERIODS; period += 1) {
    const halving = start - age + (period + 1) * PERIOD_SECONDS;
    times.push(Math.min(halving, end));
    if (halving >= end) break;
  }
  return times;
}

export function accrue(stretch: Stretch, rateSum: RateSum): bigint {
  let shift = LAST_PERIOD - BigInt(periodIndex(stretch.age));
  let accrual = 0n;
  let before: bigint | undefined;
  for (const sum of accrualTimes(stretch).map(rateSum)) {
    if (before !== undefined) accrual += (sum - before) << shift--;
    before = sum;
  }
  return accrual;
}

/** In units times `ACCRUAL_PER_PERIOD`, so that nothing is rounded. */
export function earnedExactly(nft: Stakeable, accrual: bigint): bigint {
  return BigInt(rewardWeight(nft)) * UNITS_PER_WEIGHT * accrual;
}

export function earned(nft: Stakeable, accrual: bigint): bigint {
  return earnedExactly(nft, accrual) / ACCRUAL_PER_PERIOD;
}

/** What one step of the rate's sum adds to the accrual of an NFT of this age. */
export function accrualScale(age: number): bigint {
  const period = periodIndex(age);
  return period === PERIODS ? 0n : 1n << (LAST_PERIOD - BigInt(period));
}

/** The accrual of an NFT of this age that stays staked, undiluted, to the last period's end. */
export function mostAccrual(age: number): bigint {
  const period = periodIndex(age);
  if (period === PERIODS) return 0n;
  const scale = accrualScale(age);
  const untilHalving = (period + 1) * PERIOD_SECONDS - age;
  return undiluted(untilHalving) * scale + undiluted(PERIOD_SECONDS) * (scale - 1n);
}

function rateOf(nft: Stakeable, power: number): bigint {
  return nft.kind === 'land' ? FULL_RATE : parentRate(power);
}

/** What an NFT earns over the next `seconds`, halvings included, if the power stays as it is. */
export function projectReward(nft: Stakeable, age: number, seconds: number, power: number): bigint {
  const rate = rateOf(nft, power);
  const rateSum: RateSum = (time) => rate * BigInt(time);
  return earned(nft, accrue({ start: 0, end: Math.max(seconds, 0), age }, rateSum));
}

/** The rate in one period, as units for each `seconds`. */
export function rewardRate(nft: Stakeable, period: number, seconds: number, power: number): bigint {
  if (period >= PERIODS) return 0n;
  return earned(nft, (rateOf(nft, power) * BigInt(seconds)) << (LAST_PERIOD - BigInt(period)));
}
