import { getTokenBalance } from '@bananas/clients/chain/token';
import type { FundsAnswer } from '@bananas/domain/wire/admin';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type * as v from 'valibot';
import { queryOne } from '../database/database';
import type { Deps } from '../deps';
import { readPool } from '../staking/pool';
import { estimateEarnings } from './estimate-earnings';
import { orUnknown } from './or-unknown';

function daysLeft(funds: bigint, perDay: bigint): number | null {
  if (funds < 0n) return 0;
  return perDay === 0n ? null : Number(funds / perDay);
}

export async function describeFunds(deps: Deps): Promise<v.InferInput<typeof FundsAnswer>> {
  const { db, settings } = deps;
  const pool = await readPool(db, deps.clock);
  const { unclaimed, perDay } = await estimateEarnings(db, pool);
  const { owed } = await queryOne<{ owed: bigint }>(
    db,
    'select coalesce(sum(balance), 0) as owed from game.balances',
  );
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

  const unpaid = settings.REWARD_POOL - pool.paid;
  return {
    ...amountFields('owed', owed),
    ...amountFields('unclaimed', unclaimed),
    ...amountFields('per_day', perDay),
    treasury,
    pool: {
      ...amountFields('size', settings.REWARD_POOL),
      ...amountFields('remainder', unpaid - unclaimed),
      ...amountFields('room', unpaid - pool.reserved),
      days_left: daysLeft(unpaid - unclaimed, perDay),
    },
    stakes: pool.parents + pool.lands,
  };
}
