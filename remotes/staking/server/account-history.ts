import { amountFields } from '@bananas/domain/wire/amount-twins';
import { HistoryAnswer, type HistoryEntry } from '@bananas/domain/wire/history';
import type * as v from 'valibot';
import type { Queryable } from '../database/database';

const PAGE = 50;

interface Row extends Pick<HistoryEntry, 'kind' | 'state' | 'txid' | 'notice'> {
  id: number;
  amount: bigint;
  at: Date;
}

/** One page of an account's credits and withdrawals, newest first. */
export async function accountHistory(
  db: Queryable,
  account: string,
  before?: string,
): Promise<v.InferInput<typeof HistoryAnswer>> {
  const rows = await db.query<Row>(
    `select ledger.id, ledger.kind, ledger.amount, ledger.at, sent.txid, jobs.notice,
       case when jobs.state = 'pending' and sent.txid is not null then 'sent'
         else coalesce(jobs.state, 'done') end as state
     from game.ledger
       left join game.jobs on jobs.id = ledger.job_id and ledger.kind = 'withdrawal'
       left join game.broadcasts as sent
         on sent.job_id = jobs.id and sent.state <> 'absent' and sent.accepted
     where $1 in (from_account, to_account) and ledger.kind <> 'withdrawal_refund'
       and ($2::numeric is null or ledger.id < $2::numeric)
     order by ledger.id desc limit ${PAGE + 1}`,
    [account, before ?? null],
  );
  const entries = rows.slice(0, PAGE).map(({ id, amount, at, ...entry }) => ({
    id: String(id),
    ...entry,
    ...amountFields('amount', amount),
    at: at.toISOString(),
  }));
  return { entries, next: rows.length > PAGE ? (entries.at(-1)?.id ?? null) : null };
}
