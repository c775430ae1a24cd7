import { type Order, OrderRules } from '@bananas/domain/wire/order';
import * as v from 'valibot';

const SavedPromise = v.object({
  commitment: v.string(),
  terms: v.record(v.string(), v.string()),
  /** A remote of format 1 saved none: it showed the first rules. */
  rules: v.optional(OrderRules),
  draw_distance: v.number(),
  /** The id of each payment that this browser signed for the order. */
  payments: v.array(v.string()),
});
/** The commitment, terms and rules that the server gave this browser before the payment. */
export type SavedPromise = v.InferOutput<typeof SavedPromise>;

/** Browsers hold promises under this name, whatever the order's kind. */
const keyOf = (orderId = ''): string => `breedOrder:${orderId}`;

export function readPromise(orderId: string): SavedPromise | undefined {
  try {
    return v.parse(SavedPromise, JSON.parse(localStorage.getItem(keyOf(orderId)) ?? ''));
  } catch {
    return undefined;
  }
}

function write(promise: SavedPromise): void {
  try {
    localStorage.setItem(keyOf(promise.terms.order_id), JSON.stringify(promise));
  } catch {
    // An order works without storage, and Verify then says that nothing was saved.
  }
}

/** Call it before the wallet signs. */
export function savePromise(
  order: Pick<Order, 'commitment' | 'terms' | 'rules' | 'draw_distance'>,
): void {
  const { commitment, terms, rules, draw_distance } = order;
  if (terms) write({ commitment, terms, rules, draw_distance, payments: [] });
}

export function savePayment(orderId: string, txid: string): void {
  const promise = readPromise(orderId);
  if (promise) write({ ...promise, payments: [...promise.payments, txid] });
}
