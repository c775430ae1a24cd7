import { sumUnits } from '@bananas/domain/money/amount';
import { projectReward, rewardRate } from '../contract/rewards';
import { DAY_SECONDS } from '@bananas/domain/time';
import { PERIOD_SECONDS, periodIndex, type Stakeable } from '../contract/staking-rules';
import type { Queryable } from '@bananas/backend/database/database';
import type { Pool } from './pool';

/** After this many halvings a stake earns too little to tell apart. */
const LAST_DISTINCT_PERIOD = 24;

interface Cohort extends Stakeable {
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
export async function estimateEarnings(
  db: Queryable,
  { now, parent_power: power }: Pool,
): Promise<Earnings> {
  const cohorts = await db.query<Cohort>(
    `select kind, rarity, count(*),
       floor(avg(settled_age))::bigint as settled_age, floor(avg(age))::bigint as age
     from game.stakes,
       lateral (select prior_seconds + settled_at - staked_at as settled_age,
         prior_seconds + $1::bigint - staked_at as age) as ages
     where ended_at is null
     group by kind, rarity, least(settled_age / $2, $3), least(age / $2, $3)`,
    [now, PERIOD_SECONDS, LAST_DISTINCT_PERIOD],
  );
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
