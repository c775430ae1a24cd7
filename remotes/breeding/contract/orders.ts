import * as v from 'valibot';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { defineCall } from '@bananas/domain/wire/call';
import {
  BalanceProof,
  Order as AnyOrder,
  Pay,
  PlayerSeed,
  Proof,
} from '@bananas/domain/wire/order';
import { Signed, ToSign } from '@bananas/domain/wire/signing';
import { AccountName, Hash, Id, RequestId, RulesVersion, Uuid } from '@bananas/domain/wire/values';

export const PASS_REQUIRED = 'Breed Pass required (not consumed)';
export const PASS_COMING = 'Your Breed Pass is on its way. You can breed as soon as it arrives.';

const Rarity = v.picklist(RARITIES);

const openEntries = {
  action: v.literal('open'),
  account: v.optional(AccountName),
  request_id: v.optional(RequestId),
  /** The rules that the collector saw: 1 when absent. */
  rules_version: v.optional(RulesVersion),
  pay: v.optional(Pay),
};
export const OpenRequest = v.variant('kind', [
  v.object({ ...openEntries, kind: v.literal('pass'), another: v.optional(v.boolean()) }),
  v.object({ ...openEntries, kind: v.literal('breed'), parentA: Id, parentB: Id }),
]);

const paymentEntries = {
  to: AccountName,
  order_id: Uuid,
  /** One of these two, as the order's `pay` says. */
  signed: v.optional(Signed),
  player_seed: v.optional(PlayerSeed),
  request_id: v.optional(RequestId),
};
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

export const BreedProof = v.object({ ...Proof.entries, terms: BreedTerms });
export type BreedProof = v.InferOutput<typeof BreedProof>;

const BreedBalanceProof = v.object({ ...BalanceProof.entries, terms: BreedTerms });
export type AnyBreedProof = BreedProof | v.InferOutput<typeof BreedBalanceProof>;

/** A pass or a breed. Each has one prize, which the order's own fields tell. */
export const Order = v.object({
  ...v.omit(AnyOrder, ['title', 'prizes']).entries,
  kind: v.picklist(['pass', 'breed']),
  step: v.picklist(['sign', 'payment', 'draw', 'mint', 'done', 'expired', 'refunded']),
  terms: v.nullable(BreedTerms),
  proof: v.nullable(BreedProof),
  balance_proof: v.nullish(BreedBalanceProof, null),
});
export type Order = v.InferOutput<typeof Order>;

export const OpenAnswer = v.object({
  order_id: v.string(),
  /** Absent when the order is paid from the balance. */
  to_sign: v.optional(ToSign),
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
    ...v.pick(Order, ['outcome', 'rarity', 'tx']).entries,
    proof: v.nullable(v.union([BreedProof, BreedBalanceProof])),
  }),
]);
export type MintAnswer = v.InferOutput<typeof MintAnswer>;

/** What the orders know of an account's pass. The NFT index may not list one that is `just_minted`. */
export const PassAnswer = v.object({ pass: v.nullable(v.picklist(['on_its_way', 'just_minted'])) });

export const OPEN_CALL = defineCall({
  name: 'orders',
  auth: 'wallet',
  actions: ['open'],
  payload: OpenRequest,
  answer: OpenAnswer,
});

export const PASS_CALL = defineCall({
  name: 'orders',
  actions: ['pass'],
  payload: v.object({ action: v.literal('pass'), account: AccountName }),
  answer: PassAnswer,
});

export const ORDER_CALL = defineCall({
  name: 'orders',
  auth: 'wallet',
  actions: ['get'],
  payload: v.object({ action: v.literal('get'), order_id: Uuid }),
  answer: OrderAnswer,
});

export const ORDERS_CALL = defineCall({
  name: 'orders',
  auth: 'wallet',
  actions: ['list'],
  /** `before` is the `next` of the page before. */
  payload: v.object({
    action: v.literal('list'),
    account: v.optional(AccountName),
    before: v.optional(Id),
  }),
  answer: OrdersAnswer,
});

export const MINT_PASS_CALL = defineCall({
  name: 'mint-breed-pass',
  auth: 'wallet',
  payload: v.object(paymentEntries),
  answer: MintAnswer,
});

export const MINT_BANANA_CALL = defineCall({
  name: 'mint-banana',
  auth: 'wallet',
  payload: v.object({ ...paymentEntries, parentA: Id, parentB: Id }),
  answer: MintAnswer,
});

export function orderTitle({
  terms,
}: {
  terms: Pick<BreedTerms, 'parentA' | 'parentB'> | null;
}): string {
  return terms ? `Breed #${terms.parentA} with #${terms.parentB}` : 'Buy a Breed Pass';
}
