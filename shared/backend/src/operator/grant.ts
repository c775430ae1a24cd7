import { getAccount } from '@bananas/clients/chain/get-account';
import { getTokenBalance } from '@bananas/clients/chain/token';
import { formatAmount } from '@bananas/domain/money/amount';
import type { Grant } from '@bananas/domain/wire/grant';
import { type Queryable, queryOne } from '../database/database';
import { type Deps, PLATFORM } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { postTransfers, TREASURY } from '../ledger/ledger';
import { logAction } from './log';

/** Whether this very grant has been made. Refuses if its id has gone to another. */
async function isMade(db: Queryable, { id, account, amount, reason }: Grant): Promise<boolean> {
  const [made] = await db.query<Grant>('select * from game.grants where id = $1', [id]);
  if (!made) return false;
  if (made.account === account && made.amount === amount && made.reason === reason) return true;
  const other = `${formatAmount(made.amount)} BANANAS to ${made.account} for "${made.reason}"`;
  const message = `The id "${id}" belongs to a grant of ${other}. Nothing was credited.`;
  throw new Refusal(409, 'grant_id_reused', message);
}

/** A slip of a few zeros must not promise one collector what the treasury holds for all the others. */
async function requireCover(tx: Queryable, held: bigint, amount: bigint): Promise<void> {
  const { owed } = await queryOne<{ owed: bigint }>(tx, 'select owed from game.debts');
  if (owed + amount <= held) return;
  const message = `The treasury holds ${formatAmount(held)} BANANAS and owes ${formatAmount(owed)}, so it cannot cover ${formatAmount(amount)} more. Nothing was credited.`;
  throw new Refusal(409, 'grant_not_covered', message);
}

/** Credits an off-chain balance, once for each id. False if that had been done before. */
export async function grant(deps: Deps, asked: Grant): Promise<boolean> {
  const { db, chain, clock, settings } = deps;
  const { id, account, amount, reason } = asked;
  if (await isMade(db, asked)) return false;
  if (!(await getAccount(chain, account))) {
    const message = `There is no account ${account} on chain. Nothing was credited.`;
    throw new Refusal(404, 'account_not_found', message);
  }
  const held = await getTokenBalance(chain, settings.TOKEN_CONTRACT, settings.TREASURY_ACCOUNT);

  return db.transaction(async (tx) => {
    await tx.query('lock table game.grants in exclusive mode');
    if (await isMade(tx, asked)) return false;
    await requireCover(tx, held, amount);
    await tx.query('insert into game.grants values ($1, $2, $3, $4)', [
      id,
      account,
      String(amount),
      reason,
    ]);
    await postTransfers(tx, { clock, feature: PLATFORM }, [
      { from: TREASURY, to: account, amount, kind: 'grant', title: reason },
    ]);
    const text = `Granted ${formatAmount(amount)} BANANAS to ${account} for "${reason}" (id ${id}).`;
    await logAction(tx, deps, { kind: 'grant', text });
    return true;
  });
}
