import * as v from 'valibot';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { amountEntries } from '@bananas/domain/wire/amount-twins';
import { Signed, ToSign } from '@bananas/domain/wire/signing';
import {
  AccountName,
  Hash,
  Id,
  RequestId,
  RulesVersion,
  Time,
  Uuid,
} from '@bananas/domain/wire/values';

const Rarity = v.picklist(RARITIES);

const openEntries = {
  action: v.literal('open'),
  account: v.optional(AccountName),
  request_id: v.optional(RequestId),
  /** The rules that the collector saw: 1 when absent, as from a remote of format 1. */
  rules_version: v.optional(RulesVersion),
};
export const OpenRequest = v.variant('kind', [
  v.object({ ...openEntries, kind: v.literal('pass'), another: v.optional(v.boolean()) }),
  v.object({ ...openEntries, kind: v.literal('breed'), parentA: Id, parentB: Id }),
]);

export const OrdersRequest = v.variant('action', [
  OpenRequest,
  /** The one public action. */
  v.object({ action: v.literal('pass'), account: AccountName }),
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

const Chance = v.object({ rarity: Rarity, rolls: v.number(), template_id: v.number() });
export type Chance = v.InferOutput<typeof Chance>;

/** The part of a version of the rules that one order is bound to. A pass has no chances. */
export const OrderRules = v.object({
  version: v.number(),
  price_units: v.string(),
  chances: v.array(Chance),
});
export type OrderRules = v.InferOutput<typeof OrderRules>;

/** Whose order it is, and of which parents. */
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
  rules: OrderRules,
  /** With `rules` it gives the seed. Null for an order of format 1. */
  salt: v.nullable(Hash),
  payment_tx: Hash,
  payment_block: v.number(),
  draw_block: v.number(),
  draw_block_id: Hash,
  roll: v.number(),
});
export type BreedProof = v.InferOutput<typeof BreedProof>;

/** The notice of an unpaid order that can no longer be signed for, and has not yet expired. */
export const STILL_LOOKING =
  'This order’s time is up. We are still checking whether your wallet sent a payment by itself.';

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
  rules: OrderRules,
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
  /** For a pass: the chain says that the account holds one already. */
  has_pass: v.optional(v.boolean()),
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

/** What the orders know of an account's pass. The NFT index may not list one that is `just_minted`. */
export const PassAnswer = v.object({ pass: v.nullable(v.picklist(['on_its_way', 'just_minted'])) });

export const NO_MINT = 'No mint this time. Try again!';

export function orderTitle({ terms }: Pick<Order, 'terms'>): string {
  return terms ? `Breed #${terms.parentA} with #${terms.parentB}` : 'Buy a Breed Pass';
}
