import * as v from 'valibot';
import { RARITIES } from '../nfts/rarity';
import { amountEntries } from './amount-twins';
import { Hash, Time } from './values';

/** A draw is one of this many equally likely rolls. */
export const ROLLS = 10_000;
export const NO_MINT = 'No mint this time. Try again!';
/** The notice of an unpaid order that can no longer be signed for, and has not yet expired. */
export const STILL_LOOKING =
  'This order’s time is up. We are still checking whether your wallet sent a payment by itself.';

const Rarity = v.picklist(RARITIES);

/** A template that a draw may give, and on how many of the `ROLLS` it does. */
const Chance = v.object({ rarity: Rarity, rolls: v.number(), template_id: v.number() });
export type Chance = v.InferOutput<typeof Chance>;

/** The price and odds that an order is bound to. A sure prize has no chances. */
export const OrderRules = v.object({
  version: v.number(),
  price_units: v.string(),
  /** Those of its first prize. */
  chances: v.array(Chance),
  /** Those of each further prize, if it has any. */
  later_chances: v.optional(v.array(v.array(Chance))),
});
export type OrderRules = v.InferOutput<typeof OrderRules>;

/** `order_id`, `account`, and what else its draws cover, in that order. */
const Terms = v.record(v.string(), v.string());

/** Where an order's BANANAS come from. */
export const Pay = v.picklist(['wallet', 'balance'], 'must be wallet or balance');
export type Pay = v.InferOutput<typeof Pay>;

/** An expired order for the balance shows what a refused payment would have drawn, so it stays longer. */
export const UNPAID_KEPT_DAYS: Record<Pay, number> = { wallet: 1, balance: 30 };

const SEED_RULE = 'must be 64 hex digits';
/** The browser's share of a draw that is paid from the balance. */
export const PlayerSeed = v.pipe(v.string(SEED_RULE), v.regex(/^[0-9a-f]{64}$/i, SEED_RULE));

/** All that is needed to repeat the draws of an order that was paid on chain. */
export const Proof = v.object({
  seed: Hash,
  commitment: Hash,
  terms: Terms,
  rules: OrderRules,
  /** With `rules` it gives the seed. Null for an order of format 1. */
  salt: v.nullable(Hash),
  payment_tx: Hash,
  payment_block: v.number(),
  draw_block: v.number(),
  draw_block_id: Hash,
  /** That of its first draw. */
  roll: v.number(),
});
export type Proof = v.InferOutput<typeof Proof>;

/** The same for one that is paid from the balance. If it expired unpaid, the last two are null. */
export const BalanceProof = v.object({
  ...v.pick(Proof, ['seed', 'commitment', 'terms', 'rules', 'salt']).entries,
  player_seed: v.nullable(PlayerSeed),
  roll: v.nullable(v.number()),
});
export type BalanceProof = v.InferOutput<typeof BalanceProof>;

const Prize = v.object({
  /** Null for a sure prize. */
  roll: v.nullable(v.number()),
  rarity: v.nullable(Rarity),
  /** Null when the draw gave nothing. */
  template_id: v.nullable(v.number()),
  /** The mint's transaction. */
  tx: v.nullable(v.string()),
  /** Null until the mint is final and history has told the id. */
  asset_id: v.nullable(v.string()),
  /** The id that a node gave it. A fork may change that, so act on it only where that is harmless. */
  likely_asset_id: v.nullish(v.string(), null),
  is_refunded: v.boolean(),
});

export const Order = v.object({
  order_id: v.string(),
  kind: v.string(),
  title: v.string(),
  /**
   * What it waits for: the collector, the payment's finality, the draw block's, or the mints.
   * Only an order with no prize is ever `failed` or `unconfirmed`.
   */
  step: v.picklist([
    'sign',
    'payment',
    'draw',
    'mint',
    'done',
    'expired',
    'refunded',
    'failed',
    'unconfirmed',
  ]),
  /** An estimate until `done`, while it is paid and can be told. */
  seconds_left: v.nullable(v.number()),
  /** Why it is waiting, or what became of its last payment. */
  notice: v.nullable(v.string()),
  /** 0 when the price is NFTs. */
  ...amountEntries('price'),
  pay: v.optional(Pay, 'wallet'),
  created_at: Time,
  /** When it expires if unpaid. */
  expires_at: Time,
  commitment: Hash,
  /** Null when it has no draw. */
  terms: v.nullable(Terms),
  rules: OrderRules,
  /** The draw block is this many blocks after the payment's. */
  draw_distance: v.number(),
  payment_tx: v.nullable(v.string()),
  outcome: v.nullable(v.picklist(['mint', 'nothing'])),
  /** Empty until they are decided. */
  prizes: v.array(Prize),
  // Those of the first prize.
  ...v.pick(Prize, ['rarity', 'template_id', 'tx', 'asset_id', 'likely_asset_id']).entries,
  proof: v.nullable(Proof),
  balance_proof: v.nullish(BalanceProof, null),
});
export type Order = v.InferOutput<typeof Order>;
/** As the server sends it. */
export type OrderView = v.InferInput<typeof Order>;

/** Newest first. Orders that were never paid are left out. */
export const OrdersAnswer = v.object({ orders: v.array(Order), next: v.nullable(v.string()) });
