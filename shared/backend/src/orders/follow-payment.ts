import type { SendResult } from '@bananas/clients/chain/send-transaction';
import { getTransaction } from '@bananas/clients/history/get-transaction';
import { explainRejection } from '../chain/explain-rejection';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';
import {
  type Broadcast,
  closeBroadcast,
  isDueForSending,
  LEASE_MS,
  sendBroadcast,
} from '../outbox/broadcasts';
import { searchBlocks } from '../outbox/search-blocks';
import { randomUuid } from '../random-ids';
import { lockOrder, type OrderRow, readOrder } from './order-row';

const TOO_EARLY = 'This payment was made before the order opened.';
const DROPPED = 'The payment never became final, so nothing was paid. You can sign it again.';

async function reopen(db: Queryable, txid: string, notice: string): Promise<void> {
  await db.query(
    `update game.orders set state = 'open', payment_txid = null, paid_at = null, notice = $2
     where payment_txid = $1 and state = 'paying'`,
    [txid, notice],
  );
}

async function whyRefused(
  deps: Deps,
  order: OrderRow,
  txid: string,
  result: SendResult,
): Promise<Refusal | undefined> {
  if (result.status === 'accepted' || result.status === 'unknown') return undefined;
  const landed = (await getTransaction(deps.history, txid).catch(() => undefined))?.actions[0];
  if (landed && landed.time <= order.opened_head_at.getTime()) {
    return new Refusal(409, 'payment_too_early', TOO_EARLY);
  }
  return result.status === 'rejected' && !landed ? explainRejection(result) : undefined;
}

/**
 * Only the verdict on a first sending reopens the order. After that the payment may be on its way
 * through some node, and asking for another could take the price twice.
 */
export async function sendPayment(
  deps: Deps,
  order: OrderRow,
  payment: Broadcast,
): Promise<Refusal | undefined> {
  const result = await sendBroadcast(deps, payment);
  const refusal = payment.sent_at ? undefined : await whyRefused(deps, order, payment.txid, result);
  if (refusal) await reopen(deps.db, payment.txid, refusal.message);
  return refusal;
}

/** A payment that was refused and landed all the same is served too, if need be as its own order. */
async function markPaid(
  tx: Queryable,
  deps: Deps,
  order: OrderRow,
  txid: string,
  block: number,
): Promise<void> {
  let { id } = order;
  if (order.state !== 'open' && order.payment_txid !== txid) {
    id = randomUuid(deps);
    await tx.query(
      `insert into game.orders (id, account, kind, price, parents, templates, seed, draw_distance,
         opened_block, opened_head_at, created_at, expires_at)
       select $2, account, kind, price, parents, templates, seed, draw_distance,
         opened_block, opened_head_at, created_at, expires_at
       from game.orders where id = $1`,
      [order.id, id],
    );
    await tx.query('update game.broadcasts set order_id = $2 where txid = $1', [txid, id]);
  }
  await tx.query(
    `update game.orders set state = 'paid', payment_txid = $2, payment_block = $3, notice = null,
       paid_at = coalesce(paid_at, $4)
     where id = $1`,
    [id, txid, block, new Date(deps.clock.game())],
  );
}

/** Watches a saved payment until final blocks hold it or prove it absent. */
export async function followPayment(deps: Deps, txid: string): Promise<void> {
  const now = deps.clock.real();
  const [payment] = await deps.db.query<Broadcast & { order_id: string }>(
    `update game.broadcasts set due_at = $3
     where txid = $1 and state = 'live' and due_at <= $2 returning *`,
    [txid, new Date(now), new Date(now + LEASE_MS)],
  );
  if (!payment) return;

  const fate = await searchBlocks(deps, payment);
  if (fate.state === 'live') {
    // The collector was told that a refused payment took nothing, so that one is never sent again.
    const order = await readOrder(deps.db, payment.order_id);
    const isWanted = order.payment_txid === txid && isDueForSending(payment, now);
    if (isWanted) await sendPayment(deps, order, payment);
    return;
  }
  await deps.db.transaction(async (tx) => {
    const order = await lockOrder(tx, payment.order_id);
    const counts = fate.block && fate.block.time > order.opened_head_at.getTime();
    if (!(await closeBroadcast(tx, txid, counts ? fate.block.number : undefined))) return;
    if (counts) await markPaid(tx, deps, order, txid, fate.block.number);
    else await reopen(tx, txid, fate.block ? TOO_EARLY : DROPPED);
  });
}
