import type { SendResult } from '@bananas/clients/chain/send-transaction';
import { getTransaction } from '@bananas/clients/history/get-transaction';
import { explainRejection } from '@bananas/backend/chain/explain-rejection';
import type { Queryable } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { Refusal } from '@bananas/backend/http/refusal';
import { type Broadcast, sendFirstTime } from '@bananas/backend/outbox/broadcasts';
import type { OrderRow } from './order-row';

export const TOO_EARLY = 'This payment was made before the order opened.';

export async function reopen(db: Queryable, txid: string, notice: string): Promise<void> {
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
 * The first sending, the only one whose refusal reopens the order. After that the payment may be on its way
 * through some node, and asking for another could take the price twice.
 */
export async function sendPayment(
  deps: Deps,
  order: OrderRow,
  payment: Broadcast,
): Promise<Refusal | undefined> {
  const result = await sendFirstTime(deps, payment);
  const refusal = await whyRefused(deps, order, payment.txid, result);
  if (refusal) await reopen(deps.db, payment.txid, refusal.message);
  return refusal;
}
