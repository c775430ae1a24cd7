import { formatAmount } from '@bananas/domain/money/amount';
import { toJson } from '@bananas/domain/wire/to-json';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';

/** The world outside the ledger. It has no balance: it stands at minus all that the game owes. */
export const TREASURY = '@treasury';
/** Holds a withdrawal from its debit until it is final on chain or refunded. */
export const OUTBOX = '@outbox';
/** Holds what orders took from balances, until the treasury's burn of it is final. */
export const FEES = '@fees';

export interface Transfer {
  from: string;
  to: string;
  amount: bigint;
  kind: string;
  /** What the collector's history calls it. */
  title: string;
  jobId?: string;
}

/** Posts in one statement, skipping zeros. The database refuses to overdraw an account. */
export async function postTransfers(
  tx: Queryable,
  { clock, feature }: Pick<Deps, 'clock' | 'feature'>,
  transfers: readonly Transfer[],
): Promise<void> {
  await tx.query(
    `insert into game.ledger (from_account, to_account, amount, kind, title, job_id, feature, at)
     select "from", "to", amount, kind, title, "jobId", $2, $3
     from jsonb_to_recordset($1)
       as t ("from" text, "to" text, amount numeric, kind text, title text, "jobId" uuid)
     where amount <> 0`,
    [toJson(transfers), feature, new Date(clock.game())],
  );
}

/** An account's off-chain balance, in units. */
export async function readBalance(db: Queryable, account: string): Promise<bigint> {
  const [row] = await db.query<{ balance: bigint }>(
    'select balance from game.balances where account = $1',
    [account],
  );
  return row?.balance ?? 0n;
}

/** Locks the balance until the transaction ends. */
export async function lockBalance(tx: Queryable, account: string): Promise<bigint> {
  await tx.query('select from game.balances where account = $1 for update', [account]);
  return readBalance(tx, account);
}

/** Locks the balance, and refuses if it is under `amount`. */
export async function requireBalance(
  tx: Queryable,
  account: string,
  amount: bigint,
): Promise<void> {
  const balance = await lockBalance(tx, account);
  if (amount <= balance) return;
  const message = `Your off-chain balance is only ${formatAmount(balance)} BANANAS.`;
  throw new Refusal(400, 'insufficient_balance', message);
}
