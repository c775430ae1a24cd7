import { DAY_SECONDS } from '@bananas/domain/time';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { EndedRefund, QueueAnswer, QueueItem } from '@bananas/domain/wire/operator';
import type { Deps } from '../deps/deps';
import { isStuck, secondsWaiting } from '../health/stuck';
import { currentVersion } from './write-in-order';
import type * as v from 'valibot';

const SHOWN = 100;
const ORDER_LABEL = `coalesce(wording ->> 'label', title)`;
const LABEL = `coalesce(${ORDER_LABEL}, case jobs.kind when 'burn' then 'Fee burn' else 'Withdrawal' end) as label`;
const REFUNDS_SHOWN_MS = 7 * DAY_SECONDS * 1000;

interface Row extends Pick<
  QueueItem,
  'id' | 'kind' | 'label' | 'step' | 'account' | 'notice' | 'txid' | 'refund' | 'paused'
> {
  amount: bigint;
  created_at: Date;
  expires_at: Date | null;
}

interface RefundRow extends Pick<
  EndedRefund,
  'id' | 'kind' | 'label' | 'account' | 'txid' | 'outcome'
> {
  amount: bigint;
  finished_at: Date;
}

async function listRefunds({ db, clock }: Deps): Promise<v.InferInput<typeof EndedRefund>[]> {
  const rows = await db.query<RefundRow>(
    `select jobs.id, coalesce(orders.kind, jobs.kind) as kind, ${LABEL}, jobs.account, jobs.amount,
       jobs.finished_at, landed.txid,
       case jobs.state when 'refunded' then 'refunded' else 'lapsed' end as outcome
     from game.jobs
       left join game.orders on orders.id = jobs.order_id
       left join game.broadcasts as landed on landed.job_id = jobs.id and landed.state = 'final'
     where refund_asked and jobs.finished_at > $1
     order by jobs.finished_at desc, jobs.id limit ${SHOWN}`,
    [new Date(clock.real() - REFUNDS_SHOWN_MS)],
  );
  return rows.map(({ amount, finished_at, ...refund }) => ({
    ...refund,
    ...amountFields('amount', amount),
    ended_at: finished_at.toISOString(),
  }));
}

/** Every pending job, and every order whose prizes are paid for and not yet decided. */
export async function describeQueue(deps: Deps): Promise<v.InferInput<typeof QueueAnswer>> {
  const version = await currentVersion(deps.db);
  const rows = await deps.db.query<Row>(
    `select * from (
       select jobs.id, coalesce(orders.kind, jobs.kind) as kind, ${LABEL},
         case jobs.kind when 'mint' then 'mint' else 'payout' end as step,
         jobs.account, jobs.amount, jobs.created_at, jobs.notice,
         case when sent.accepted then sent.txid end as txid, sent.expires_at,
         case jobs.kind when 'mint' then mints_paused else withdrawals_paused end as paused,
         case when refund_asked then 'asked' when jobs.amount = 0 or jobs.kind = 'burn' then 'impossible'
           else 'possible' end as refund
       from game.jobs cross join game.controls
         left join game.orders on orders.id = jobs.order_id
         left join game.broadcasts as sent on sent.job_id = jobs.id and sent.state = 'live'
       where jobs.state = 'pending'
       union all
       select id, kind, ${ORDER_LABEL}, case state when 'paying' then 'payment' else 'draw' end,
         account, price, created_at, notice, payment_txid, null, false, 'too_early'
       from game.orders where state in ('paying', 'paid') and prizes <> '[]'
     ) as waiting
     order by created_at, id`,
  );
  const now = deps.clock.real();
  const items = rows.slice(0, SHOWN).map((row) => {
    const { amount, created_at: _, expires_at, ...item } = row;
    const signed = expires_at && {
      expires_in: Math.max(Math.ceil((expires_at.getTime() - now) / 1000), 0),
    };
    const [seconds_waiting, stuck] = [secondsWaiting(row, now), isStuck(row, now)];
    return { ...item, ...amountFields('amount', amount), seconds_waiting, stuck, signed };
  });
  return { version, items, total: rows.length, refunds: await listRefunds(deps) };
}
