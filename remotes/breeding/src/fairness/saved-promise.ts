import { OrderRules } from '@bananas/domain/wire/order';
import { BreedTerms, type Order } from '../../contract/orders';
import * as v from 'valibot';

const SavedPromise = v.object({
  commitment: v.string(),
  terms: BreedTerms,
  /** A remote of format 1 saved none: it showed the first rules. */
  rules: v.optional(OrderRules),
  draw_distance: v.number(),
  /** The id of each payment that this browser signed for the order. */
  payments: v.array(v.string()),
});
/** The commitment, terms and rules that the server gave this browser before the payment. */
export type SavedPromise = v.InferOutput<typeof SavedPromise>;

export function readPromise(orderId: string): SavedPromise | undefined {
  try {
    return v.parse(SavedPromise, JSON.parse(localStorage.getItem(`breedOrder:${orderId}`) ?? ''));
  } catch {
    return undefined;
  }
}

function write(promise: SavedPromise): void {
  try {
    localStorage.setItem(`breedOrder:${promise.terms.order_id}`, JSON.stringify(promise));
  } catch {
    // Breeding works without storage, and Verify then says that nothing was saved.
  }
}

export function savePromise({ commitment, terms, rules, draw_distance }: Order): void {
  if (terms) write({ commitment, terms, rules, draw_distance, payments: [] });
}

export function savePayment(orderId: string, txid: string): void {
  const promise = readPromise(orderId);
  if (promise) write({ ...promise, payments: [...promise.payments, txid] });
}
