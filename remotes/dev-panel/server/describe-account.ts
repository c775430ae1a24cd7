import type { AccountAnswer } from '../contract/admin';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type * as v from 'valibot';
import { type Queryable, queryOne } from '@bananas/backend/database/database';
import { readBalance } from '@bananas/backend/ledger/ledger';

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
