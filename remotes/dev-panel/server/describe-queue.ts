import type { QueueAnswer, QueueItem } from '@bananas/domain/wire/admin';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type * as v from 'valibot';
import type { Deps } from '../deps';

const SHOWN = 100;
/** Five times WAX's finality, which is the longest that any step should take. */
const STUCK_AFTER_SECONDS = 15 * 60;

interface Row extends Pick<
  QueueItem,
  'id' | 'kind' | 'step' | 'account' | 'notice' | 'txid' | 'refund'
> {
  amount: bigint;
  created_at: Date;
}

/** Every pending job, and every order that is paid for and has no job yet. */
export async function describeQueue({
  db,
  clock,
}: Deps): Promise<v.InferInput<typeof QueueAnswer>> {
  const rows = await db.query<Row>(
    `select * from (
       select jobs.id, coalesce(orders.kind, jobs.kind) as kind,
         case jobs.kind when 'mint' then 'mint' else 'payout' end as step,
         jobs.account, jobs.amount, jobs.created_at, jobs.notice, sent.txid,
         case when refund_asked then 'asked' else 'possible' end as refund
       from game.jobs
         left join game.orders on orders.id = jobs.order_id
         left join game.broadcasts as sent
           on sent.job_id = jobs.id and sent.state = 'live' and sent.accepted
       where jobs.state = 'pending'
       union all
       select id, kind, case state when 'paying' then 'payment' else 'draw' end,
         account, price, created_at, notice, payment_txid, 'too_early'
       from game.orders where state in ('paying', 'paid')
     ) as waiting
     order by created_at, id`,
  );
  const items = rows.slice(0, SHOWN).map(({ amount, created_at, ...item }) => {
    const seconds_waiting = Math.floor((clock.real() - created_at.getTime()) / 1000);
    const stuck = item.notice !== null || seconds_waiting > STUCK_AFTER_SECONDS;
    return { ...item, ...amountFields('amount', amount), seconds_waiting, stuck };
  });
  return { items, total: rows.length };
}
