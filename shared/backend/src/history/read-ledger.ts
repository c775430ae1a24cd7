import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { LedgerAnswer, LedgerEntry } from '@bananas/domain/wire/ledger';
import type * as v from 'valibot';
import type { Queryable } from '../database/database';
import { FEES, OUTBOX } from '../ledger/ledger';

interface Row extends Omit<LedgerEntry, 'id' | 'amount' | 'amount_units' | 'at'> {
  id: number;
  amount: bigint;
  at: Date;
}

interface Page {
  /** The `next` of the page before. */
  before?: string | undefined;
  limit?: number;
  /** Leaves out entries of any other kind. */
  kinds?: readonly string[];
}

/**
 * Each side has its own index, so a page never reads the account's whole past. A withdrawal's refund
 * shows in the withdrawal's own state, and an order's price with the order.
 */
function newest(side: 'from_account' | 'to_account'): string {
  return `select * from game.ledger
    where ${side} = $1 and from_account <> '${OUTBOX}' and to_account <> '${FEES}'
      and id < least($2::numeric, 9e18)::bigint
      and ($4::text[] is null or kind = any($4))
    order by id desc limit $3`;
}

/** One page of an account's credits, debits and withdrawals, newest first. */
export async function readLedger(
  db: Queryable,
  account: string,
  { before, limit = 50, kinds }: Page = {},
): Promise<v.InferInput<typeof LedgerAnswer>> {
  const rows = await db.query<Row>(
    `select ledger.id, ledger.kind, title, ledger.amount, ledger.at, sent.txid, jobs.notice,
       case to_account when $1 then 'in' else 'out' end as direction,
       case when jobs.state = 'pending' and sent.txid is not null then 'sent'
            else coalesce(jobs.state, 'done') end as state
     from ((${newest('from_account')}) union all (${newest('to_account')})) as ledger
     left join lateral (
       select * from game.jobs where id = ledger.job_id and ledger.kind = 'withdrawal' limit 1
     ) as jobs on true
     left join lateral (
       select txid from game.broadcasts where job_id = jobs.id and accepted limit 1
     ) as sent on true
     order by ledger.id desc limit $3`,
    [account, before ?? null, limit + 1, kinds ?? null],
  );
  const entries = rows.slice(0, limit).map(({ id, amount, at, ...entry }) => ({
    id: String(id),
    ...entry,
    ...amountFields('amount', amount),
    at: at.toISOString(),
  }));
  return { entries, next: rows.length > limit ? (entries.at(-1)?.id ?? null) : null };
}
