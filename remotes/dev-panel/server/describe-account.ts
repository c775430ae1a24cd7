import type { AccountAnswer } from '@bananas/domain/wire/admin';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type * as v from 'valibot';
import { type Queryable, queryOne } from '../database/database';
import { readBalance } from '../ledger/ledger';

export async function describeAccount(
  db: Queryable,
  account: string,
): Promise<v.InferInput<typeof AccountAnswer>> {
  const { count } = await queryOne<{ count: number }>(
    db,
    'select count(*) from game.stakes where owner = $1 and ended_at is null',
    [account],
  );
  return { ...amountFields('balance', await readBalance(db, account)), active_stakes: count };
}
