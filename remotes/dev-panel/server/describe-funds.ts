import { getTokenBalance } from '@bananas/clients/chain/token';
import type { FundsAnswer } from '../contract/admin';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type * as v from 'valibot';
import type { Deps } from '@bananas/backend/deps';
import { DAY_SECONDS } from '@bananas/domain/time';
import { PERIOD_SECONDS } from '@bananas/staking/contract/staking-rules';
import {
  daysLeft,
  estimateEarnings,
  readDebts,
  readPool,
  stakingSettings,
} from '@bananas/staking/server';
import { orUnknown } from './or-unknown';

const PERIODS_A_YEAR = 12;

export async function describeFunds(deps: Deps): Promise<v.InferInput<typeof FundsAnswer>> {
  const { db, settings } = deps;
  const pool = await readPool(db, deps.clock);
  const { unclaimed, perDay, inPeriods } = await estimateEarnings(db, pool);
  const { owed } = await readDebts(db);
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

  const unpaid = stakingSettings(settings).REWARD_POOL - pool.paid;
  return {
    ...amountFields('owed', owed),
    ...amountFields('unclaimed', unclaimed),
    ...amountFields('per_day', perDay),
    treasury,
    pool: {
      ...amountFields('size', stakingSettings(settings).REWARD_POOL),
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
