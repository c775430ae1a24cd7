import { type Queryable, queryOne, readBalance } from '@bananas/backend';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { AccountAnswer } from '../contract/admin';
import type * as v from 'valibot';

export async function describeAccount(
  db: Queryable,
  account: string,
): Promise<v.InferInput<typeof AccountAnswer>> {
  const { count } = await queryOne<{ count: number }>(
    db,
    'select count(*) from game.stake_records where owner = $1 and ended_at is null',
    [account],
  );
  return { ...amountFields('balance', await readBalance(db, account)), active_stakes: count };
}
