import { listUntaken, noteSeedTaken, offerPlayerSeed } from '@bananas/clients/draws/saved-promise';
import type { OrderRules } from '@bananas/domain/wire/order';
import { callFunction } from '@bananas/host';
import { isSameOffer } from '../../contract/breeding-rules';
import { ORDER_CALL, type Order } from '../../contract/orders';
import { claimFor } from '../staking/claim-for';
import { openOrder, sendPayment, type Wanted } from './order-calls';

/** An order for this pair that refused its payment and is still open. A new one would be a new draw. */
async function findRefused(
  account: string,
  wanted: Wanted,
  offer: OrderRules,
): Promise<Order | undefined> {
  if (wanted.kind !== 'breed') return undefined;
  const pair = new Set<string | undefined>([wanted.parentA, wanted.parentB]);
  const order_id = listUntaken(account).find(
    ({ terms }) => pair.has(terms.parentA) && pair.has(terms.parentB),
  )?.terms.order_id;
  if (!order_id) return undefined;
  const asked = await callFunction(ORDER_CALL, { action: 'get', order_id }).catch(() => undefined);
  return asked?.order.step === 'sign' && isSameOffer(asked.order.rules, offer)
    ? asked.order
    : undefined;
}

/** Opens the order and, beside that, claims what the balance lacks. Nothing is paid yet. */
export async function prepareOrder(
  account: string,
  wanted: Wanted,
  offer: OrderRules,
): Promise<{ order: Order; has_pass?: boolean | undefined }> {
  const open = async (): ReturnType<typeof prepareOrder> => {
    const order = await findRefused(account, wanted, offer);
    return order ? { order } : openOrder(account, wanted, offer, 'balance');
  };
  return (await Promise.all([open(), claimFor(account, BigInt(offer.price_units))]))[0];
}

/** Gives the order with its result, unless the payment was refused or no answer came. */
export async function payFromBalance(account: string, order: Order): Promise<Order | undefined> {
  const { answer } = await sendPayment(account, order, async () => ({
    player_seed: offerPlayerSeed(order.order_id),
  }));
  if (answer) noteSeedTaken(order.order_id);
  return answer?.order;
}
