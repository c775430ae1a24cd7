import { type Deps, queryOne, readBalance } from '@bananas/backend';
import { getAccount } from '@bananas/clients/chain/get-account';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { AccountAnswer } from '../contract/admin';
import { orUnknown } from './or-unknown';
import type * as v from 'valibot';

export async function describeAccount(
  { db, chain }: Deps,
  account: string,
): Promise<v.InferInput<typeof AccountAnswer>> {
  const { count } = await queryOne<{ count: number }>(
    db,
    'select count(*) from game.stake_records where owner = $1 and ended_at is null',
    [account],
  );
  const exists = await orUnknown(chain, async (hosts) => Boolean(await getAccount(hosts, account)));
  return {
    exists,
    ...amountFields('balance', await readBalance(db, account)),
    active_stakes: count,
  };
}
