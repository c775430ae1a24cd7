import { defineSettings, type Deps, queryOne } from '@bananas/backend';
import { getTokenBalance } from '@bananas/clients/chain/token';
import { DAY_SECONDS } from '@bananas/domain/time';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import {
  type Cohort,
  daysLeft,
  estimateEarnings,
} from '@bananas/staking/contract/estimate-earnings';
import { poolAt, type PoolRow } from '@bananas/staking/contract/pool';
import { STAKING_SETTINGS } from '@bananas/staking/contract/settings';
import { PERIOD_SECONDS } from '@bananas/staking/contract/staking-rules';
import type { FundsAnswer } from '../contract/admin';
import { orUnknown } from './or-unknown';
import type * as v from 'valibot';

const PERIODS_A_YEAR = 12;

export async function describeFunds(deps: Deps): Promise<v.InferInput<typeof FundsAnswer>> {
  const { db, settings } = deps;
  const size = defineSettings(STAKING_SETTINGS)(settings).REWARD_POOL;
  const pool = poolAt(
    await queryOne<PoolRow>(db, 'select * from game.pool_with_claims'),
    deps.clock.game(),
  );
  const cohorts = await db.query<Cohort>('select * from game.stake_cohorts($1, $2)', [
    pool.now,
    PERIOD_SECONDS,
  ]);
  const { unclaimed, perDay, inPeriods } = estimateEarnings(cohorts, pool.parent_power);
  const { owed } = await queryOne<{ owed: bigint }>(db, 'select owed from game.debts');
  const treasury = await orUnknown(deps.chain, async (chain) => {
    const balance = await getTokenBalance(
      chain,
      settings.TOKEN_CONTRACT,
      settings.TREASURY_ACCOUNT,
    );
    const spare = balance - owed - unclaimed;
    return {
      ...amountFields('balance', balance),
      ...amountFields('spare', spare),
      days_left: daysLeft(spare, perDay),
    };
  });

  const unpaid = size - pool.paid;
  return {
    ...amountFields('owed', owed),
    ...amountFields('unclaimed', unclaimed),
    ...amountFields('per_day', perDay),
    treasury,
    pool: {
      ...amountFields('size', size),
      ...amountFields('remainder', unpaid - unclaimed),
      ...amountFields('room', unpaid - pool.reserved),
      days_left: daysLeft(unpaid - unclaimed, perDay),
    },
    stakes: pool.parents + pool.lands,
    year: Array.from({ length: PERIODS_A_YEAR + 1 }, (_, periods) => {
      const day = (periods * PERIOD_SECONDS) / DAY_SECONDS;
      return {
        day,
        ...amountFields('steady', perDay * BigInt(day)),
        ...amountFields('halving', inPeriods(periods)),
      };
    }),
  };
}
