import type { OrderView } from '@bananas/domain/wire/order';
import * as v from 'valibot';
import { Order } from '../contract/orders';

const Narrower = v.pick(Order, ['kind', 'step', 'terms', 'proof', 'balance_proof']);

/** One of breeding's orders, as its contract types it. */
export function narrowOrder(order: OrderView): v.InferInput<typeof Order> {
  return { ...order, ...v.parse(Narrower, order) };
}
