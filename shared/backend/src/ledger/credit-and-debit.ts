import { sumUnits } from '@bananas/domain/money/amount';
import { isAccountName } from '@bananas/domain/wire/values';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { postTransfers, requireBalance, TREASURY } from './ledger';

export interface Entry {
  account: string;
  /** In units. An entry of 0 is left out. */
  amount: bigint;
  /** What the collector's history calls it. */
  title: string;
  /** For programs that read the history. `credit` or `debit` by default. */
  kind?: string;
}

type Maker = Pick<Deps, 'clock' | 'feature'>;

/** These are mistakes in a feature's code, and no refusal for a collector to read. */
function checkEntries(given: Entry | readonly Entry[]): Entry[] {
  const entries = [given].flat();
  for (const { account, amount, title } of entries) {
    if (!isAccountName(account)) throw new Error(`"${account}" is no account name`);
    if (typeof amount !== 'bigint' || amount < 0n) {
      throw new Error(`An amount must be a bigint of units, and not negative: ${amount}`);
    }
    if (!title) throw new Error('A ledger entry needs a title');
  }
  return entries.filter(({ amount }) => amount > 0n);
}

/** Adds to off-chain balances, out of the feature's budget. */
export async function credit(
  tx: Queryable,
  deps: Maker,
  given: Entry | readonly Entry[],
): Promise<void> {
  const entries = checkEntries(given);
  if (entries.length === 0) return;
  const { isCovered } = await queryOne<{ isCovered: boolean }>(
    tx,
    `with spent as (
       update game.budgets set credited = credited + $2::numeric
       where feature = $1 and credited + $2::numeric <= amount returning 1
     )
     select exists (select from spent)
       or exists (select from game.budgets where feature = $1 and setting is not null) as "isCovered"`,
    [deps.feature, String(sumUnits(entries.map(({ amount }) => amount)))],
  );
  if (!isCovered) {
    const message = 'The BANANAS set aside for this have run out, so nothing was credited.';
    throw new Refusal(409, 'budget_spent', message);
  }
  await postTransfers(
    tx,
    deps,
    entries.map(({ account, kind = 'credit', ...entry }) => ({
      ...entry,
      kind,
      from: TREASURY,
      to: account,
    })),
  );
}

/** Takes from off-chain balances. It gives nothing back to the budget. */
export async function debit(
  tx: Queryable,
  deps: Maker,
  given: Entry | readonly Entry[],
): Promise<void> {
  const entries = checkEntries(given);
  if (entries.length === 0) return;
  // The budget before any balance, as in `credit`, so that a transaction may do both in any order.
  await tx.query('select from game.budgets where feature = $1 and setting is null for update', [
    deps.feature,
  ]);
  for (const account of [...new Set(entries.map((entry) => entry.account))].toSorted()) {
    const own = entries.filter((entry) => entry.account === account);
    await requireBalance(tx, account, sumUnits(own.map(({ amount }) => amount)));
  }
  await postTransfers(
    tx,
    deps,
    entries.map(({ account, kind = 'debit', ...entry }) => ({
      ...entry,
      kind,
      from: account,
      to: TREASURY,
    })),
  );
}
