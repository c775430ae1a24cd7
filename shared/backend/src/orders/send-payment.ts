import type { SendResult } from '@bananas/clients/chain/send-transaction';
import { getTransaction } from '@bananas/clients/history/get-transaction';
import { explainRejection } from '../chain/explain-rejection';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { type Broadcast, sendFirstTime } from '../outbox/broadcasts';
import type { OrderRow } from './order-row';
import { dropPayment, TOO_EARLY } from './order-states';

async function whyRefused(
  deps: Deps,
  order: OrderRow,
  txid: string,
  result: SendResult,
): Promise<Refusal | undefined> {
  if (result.status === 'accepted' || result.status === 'unknown') return undefined;
  const landed = (await getTransaction(deps.history, txid).catch(() => undefined))?.actions[0];
  if (landed && landed.time <= order.opened_head_at.getTime()) {
    return new Refusal(409, TOO_EARLY.code, TOO_EARLY.message);
  }
  return result.status === 'rejected' && !landed ? explainRejection(result) : undefined;
}

/**
 * The first sending, the only one whose refusal drops the payment. After that it may be on its way
 * through some node, and asking for another could take the price twice.
 */
export async function sendPayment(deps: Deps, order: OrderRow, payment: Broadcast): Promise<void> {
  const refusal = await whyRefused(deps, order, payment.txid, await sendFirstTime(deps, payment));
  if (!refusal) return;
  await dropPayment(deps.db, payment.txid, refusal);
  throw refusal;
}
