import { type Order, OrderRules } from '@bananas/domain/wire/order';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';

const SavedPromise = v.object({
  commitment: v.string(),
  terms: v.record(v.string(), v.string()),
  /** A remote of format 1 saved none: it showed the first rules. */
  rules: v.optional(OrderRules),
  draw_distance: v.number(),
  /** The id of each payment that this browser signed for the order. */
  payments: v.array(v.string()),
  /** The one seed that this browser offers with a payment from the balance. */
  player_seed: v.optional(v.string()),
  /** That payment was sent, and the server has not been heard to take it. */
  is_untaken: v.optional(v.boolean()),
  /** On this device's clock. */
  saved_at: v.optional(v.number()),
});
/** The commitment, terms and rules that the server gave this browser before the payment. */
export type SavedPromise = v.InferOutput<typeof SavedPromise>;

/** Browsers hold promises under this name, whatever the order's kind. */
const keyOf = (orderId = ''): string => `breedOrder:${orderId}`;

/** About a fifth of what a browser stores for a site, which must leave room for the activity list. */
const MOST_KEPT = 1000;

function savedOrderIds(): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? '');
    return keys.filter((key) => key.startsWith(keyOf())).map((key) => key.slice(keyOf().length));
  } catch {
    return [];
  }
}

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

function forgetOldest(): void {
  const ids = savedOrderIds();
  if (ids.length <= MOST_KEPT) return;
  const newestFirst = ids
    .map((id) => ({ id, at: readPromise(id)?.saved_at ?? 0 }))
    .toSorted((a, b) => b.at - a.at);
  for (const { id } of newestFirst.slice(MOST_KEPT)) localStorage.removeItem(keyOf(id));
}

/** Call it before the order is paid. */
export function savePromise(
  order: Pick<Order, 'commitment' | 'terms' | 'rules' | 'draw_distance'>,
): void {
  const { commitment, terms, rules, draw_distance } = order;
  if (!terms) return;
  write({ commitment, terms, rules, draw_distance, payments: [], saved_at: Date.now() });
  forgetOldest();
}

export function savePayment(orderId: string, txid: string): void {
  const promise = readPromise(orderId);
  if (promise) write({ ...promise, payments: [...promise.payments, txid] });
}

/** For a browser that refuses storage. */
const offeredSeeds = new Map<string, string>();

/**
 * The `player_seed` to pay this order with, the same at every try. A new one would give an operator
 * who disliked the result a second draw.
 */
export function offerPlayerSeed(orderId: string): string {
  const promise = readPromise(orderId);
  const seed = promise?.player_seed ?? offeredSeeds.get(orderId) ?? bytesToHex(randomBytes(32));
  offeredSeeds.set(orderId, seed);
  if (promise) write({ ...promise, player_seed: seed, is_untaken: true });
  return seed;
}

/** Call it once the server has taken the payment. */
export function noteSeedTaken(orderId: string): void {
  const promise = readPromise(orderId);
  if (promise?.is_untaken) write({ ...promise, is_untaken: undefined });
}

/** The account's orders that were offered a seed and may have refused it, newest first. */
export function listUntaken(account: string): SavedPromise[] {
  return savedOrderIds()
    .flatMap((id) => readPromise(id) ?? [])
    .filter(({ is_untaken, terms }) => is_untaken && terms.account === account)
    .toSorted((a, b) => (b.saved_at ?? 0) - (a.saved_at ?? 0));
}
