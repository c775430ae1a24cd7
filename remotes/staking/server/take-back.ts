import { debit, type Deps, type Queryable } from '@bananas/backend';
import { toJson } from '@bananas/domain/wire/to-json';
import { lockPool } from './pool';

const STAKES_AT_ONCE = 5000;

/** Overpaid stakes whose owner has something to take it from. */
const RECOVERABLE = `from game.stakes join game.account_balances as balances on account = owner
  where taken_back < overpaid and balance > 0`;

/** Takes overpayments from their owners' balances, as far as those go. The caller holds the pool's lock. */
export async function takeBack(tx: Queryable, deps: Deps): Promise<void> {
  const debts = await tx.query<{ id: number; owner: string; debt: bigint; balance: bigint }>(
    `select id, owner, overpaid - taken_back as debt, balance ${RECOVERABLE}
     order by owner, id limit ${STAKES_AT_ONCE} for update of balances`,
  );
  const taken = new Map<string, bigint>();
  const rows = debts.map(({ id, owner, debt, balance }) => {
    const soFar = taken.get(owner) ?? 0n;
    const amount = debt < balance - soFar ? debt : balance - soFar;
    taken.set(owner, soFar + amount);
    return { id, amount };
  });
  await tx.query(
    `update game.stakes set taken_back = taken_back + new.amount
     from jsonb_to_recordset($1) as new (id bigint, amount numeric)
     where stakes.id = new.id and stakes.id = any($2::bigint[])`,
    [toJson(rows), rows.map(({ id }) => id)],
  );
  const title = 'Taken back: paid for time after the NFT left';
  await debit(
    tx,
    deps,
    [...taken].map(([account, amount]) => ({ account, amount, kind: 'correction', title })),
  );
}

/** Takes back overpayments that their owners' balances did not cover when they were found. */
export async function takeBackIfCovered(deps: Deps): Promise<void> {
  const { db, clock } = deps;
  if ((await db.query(`select ${RECOVERABLE} limit 1`)).length === 0) return;
  await db.transaction(async (tx) => {
    await lockPool(tx, clock);
    await takeBack(tx, deps);
  });
}
