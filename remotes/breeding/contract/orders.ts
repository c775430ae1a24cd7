import * as v from 'valibot';
import { RARITIES } from '../rarity';
import { amountEntries } from './amount-twins';
import { Signed, ToSign } from './signing';
import { AccountName, Hash, Id, RequestId, Time, Uuid } from './values';

const Rarity = v.picklist(RARITIES);

const openEntries = {
  action: v.literal('open'),
  account: v.optional(AccountName),
  request_id: v.optional(RequestId),
};
export const OpenRequest = v.variant('kind', [
  v.object({ ...openEntries, kind: v.literal('pass') }),
  v.object({ ...openEntries, kind: v.literal('breed'), parentA: Id, parentB: Id }),
]);

export const OrdersRequest = v.variant('action', [
  OpenRequest,
  v.object({ action: v.literal('get'), order_id: Uuid }),
  /** `before` is the `next` of the page before. */
  v.object({ action: v.literal('list'), account: v.optional(AccountName), before: v.optional(Id) }),
]);

const paymentEntries = {
  to: AccountName,
  order_id: Uuid,
  signed: Signed,
  request_id: v.optional(RequestId),
};
export const MintPassRequest = v.object(paymentEntries);
export const MintBananaRequest = v.object({ ...paymentEntries, parentA: Id, parentB: Id });

/** All that an order fixes before its payment, apart from the seed. */
export const BreedTerms = v.object({
  order_id: v.string(),
  account: v.string(),
  parentA: v.string(),
  rarityA: Rarity,
  parentB: v.string(),
  rarityB: Rarity,
});
export type BreedTerms = v.InferOutput<typeof BreedTerms>;

export const BreedProof = v.object({
  seed: Hash,
  commitment: Hash,
  terms: BreedTerms,
  payment_tx: Hash,
  payment_block: v.number(),
  draw_block: v.number(),
  draw_block_id: Hash,
  roll: v.number(),
});
export type BreedProof = v.InferOutput<typeof BreedProof>;

export const Order = v.object({
  order_id: v.string(),
  kind: v.picklist(['pass', 'breed']),
  /** What it waits for: the collector, the payment's finality, the draw block's, or the mint. */
  step: v.picklist(['sign', 'payment', 'draw', 'mint', 'done', 'expired', 'refunded']),
  /** An estimate until `done`, while it is paid and can be told. */
  seconds_left: v.nullable(v.number()),
  /** Why it is waiting, or what became of its last payment. */
  notice: v.nullable(v.string()),
  ...amountEntries('price'),
  created_at: Time,
  /** When it expires if unpaid. */
  expires_at: Time,
  commitment: Hash,
  terms: v.nullable(BreedTerms),
  /** The draw block is this many blocks after the payment's. */
  draw_distance: v.number(),
  payment_tx: v.nullable(v.string()),
  outcome: v.nullable(v.picklist(['mint', 'nothing'])),
  rarity: v.nullable(Rarity),
  template_id: v.nullable(v.number()),
  /** The mint's transaction. */
  tx: v.nullable(v.string()),
  /** May stay null for a while after `done`, when the node's reply was lost. */
  asset_id: v.nullable(v.string()),
  proof: v.nullable(BreedProof),
});
export type Order = v.InferOutput<typeof Order>;

export const OpenAnswer = v.object({
  order_id: v.string(),
  to_sign: ToSign,
  commitment: Hash,
  order: Order,
});
export type OpenAnswer = v.InferOutput<typeof OpenAnswer>;

export const OrderAnswer = v.object({ order: Order });

/** Newest first. Orders that were never paid are left out. */
export const OrdersAnswer = v.object({ orders: v.array(Order), next: v.nullable(v.string()) });

/** The answer of `mint-breed-pass` and `mint-banana`; `pending` comes with HTTP 202. */
export const MintAnswer = v.variant('status', [
  v.object({ status: v.literal('pending'), order: Order }),
  v.object({
    status: v.literal('done'),
    order: Order,
    ...v.pick(Order, ['outcome', 'rarity', 'tx', 'proof']).entries,
  }),
]);
export type MintAnswer = v.InferOutput<typeof MintAnswer>;
