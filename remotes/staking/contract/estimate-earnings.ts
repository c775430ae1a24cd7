import { sumUnits } from '@bananas/domain/money/amount';
import { projectReward, rewardRate } from './rewards';
import { DAY_SECONDS } from '@bananas/domain/time';
import { PERIOD_SECONDS, periodIndex, type Stakeable } from './staking-rules';

/** A row of the published function `stake_cohorts`. */
export interface Cohort extends Stakeable {
  count: number;
  /** The NFTs' mean staked time at their last claim, and now. */
  settled_age: number;
  age: number;
}

interface Earnings {
  unclaimed: bigint;
  perDay: bigint;
  /** What these stakes earn in that many periods from now, halvings included. */
  inPeriods: (periods: number) => bigint;
}

/**
 * What all active stakes have earned since their last claims, and earn a day. Valuing each would
 * outrun a request's CPU time; but between halvings a reward is linear in time, so stakes that
 * share their periods are worth their mean. Only past changes of dilution are left out.
 */
export function estimateEarnings(cohorts: readonly Cohort[], power: number): Earnings {
  const total = (ofOne: (cohort: Cohort) => bigint): bigint =>
    sumUnits(cohorts.map((cohort) => BigInt(cohort.count) * ofOne(cohort)));
  return {
    unclaimed: total((nft) =>
      projectReward(nft, nft.settled_age, nft.age - nft.settled_age, power),
    ),
    perDay: total((nft) => rewardRate(nft, periodIndex(nft.age), DAY_SECONDS, power)),
    inPeriods: (periods) =>
      total((nft) => projectReward(nft, nft.age, periods * PERIOD_SECONDS, power)),
  };
}

/** Whole days, at today's rate. Null while nothing is earning. */
export function daysLeft(funds: bigint, perDay: bigint): number | null {
  if (funds < 0n) return 0;
  return perDay === 0n ? null : Number(funds / perDay);
}
