import { amountFields } from '@bananas/domain/wire/amount-twins';
import { HistoryAnswer, type HistoryEntry } from '../contract/history';
import type * as v from 'valibot';
import type { Queryable } from '@bananas/backend/database/database';

const PAGE = 50;

interface Row extends Pick<HistoryEntry, 'kind' | 'state' | 'txid' | 'notice'> {
  id: number;
  amount: bigint;
  at: Date;
}

/** Each side has its own index, so a page never reads the account's whole past. */
function newest(side: 'from_account' | 'to_account'): string {
  return `select * from game.ledger
    where ${side} = $1 and kind <> 'withdrawal_refund' and id < least($2::numeric, 9e18)::bigint
    order by id desc limit $3`;
}

/** One page of an account's credits and withdrawals, newest first. */
export async function accountHistory(
  db: Queryable,
  account: string,
  before?: string,
  limit = PAGE,
): Promise<v.InferInput<typeof HistoryAnswer>> {
  const rows = await db.query<Row>(
    `select ledger.id, ledger.kind, ledger.amount, ledger.at, sent.txid, jobs.notice,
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
    [account, before ?? null, limit + 1],
  );
  const entries = rows.slice(0, limit).map(({ id, amount, at, ...entry }) => ({
    id: String(id),
    ...entry,
    ...amountFields('amount', amount),
    at: at.toISOString(),
  }));
  return { entries, next: rows.length > limit ? (entries.at(-1)?.id ?? null) : null };
}
