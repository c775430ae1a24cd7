import { type Queryable, toJson } from '../database/database';

/** The world outside the ledger. It has no balance: it stands at minus all that the game owes. */
export const TREASURY = '@treasury';
/** Holds a withdrawal from its debit until it is final on chain or refunded. */
export const OUTBOX = '@outbox';

export interface Transfer {
  from: string;
  to: string;
  amount: bigint;
  kind:
    | 'claim'
    | 'unstake'
    | 'moved'
    | 'correction'
    | 'import'
    | 'order_refund'
    | 'withdrawal'
    | 'payout'
    | 'withdrawal_refund';
  jobId?: string;
}

/** Posts in one statement, skipping zeros. The database refuses to overdraw an account. */
export async function postTransfers(
  tx: Queryable,
  at: number,
  transfers: readonly Transfer[],
): Promise<void> {
  await tx.query(
    `insert into game.ledger (from_account, to_account, amount, kind, job_id, at)
     select "from", "to", amount, kind, "jobId", $2
     from jsonb_to_recordset($1) as t ("from" text, "to" text, amount numeric, kind text, "jobId" uuid)
     where amount <> 0`,
    [toJson(transfers), new Date(at)],
  );
}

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
