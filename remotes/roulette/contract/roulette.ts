import { PositiveAmount } from '@bananas/domain/wire/positive-amount';
import * as v from 'valibot';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { amountEntries } from '@bananas/domain/wire/amount-twins';
import { defineCall } from '@bananas/domain/wire/call';
import { Signed, ToSign } from '@bananas/domain/wire/signing';
import { AccountName, RequestId, Uuid } from '@bananas/domain/wire/values';

/** Draws, or with `draw_id` and `signed` burns what was drawn. */
export const RouletteRequest = v.object({
  type: v.picklist(['nft', 'token']),
  account: AccountName,
  /** The most that a token draw may come to. The whole balance when left out. */
  max: v.optional(PositiveAmount),
  draw_id: v.optional(Uuid),
  signed: v.optional(Signed),
  request_id: v.optional(RequestId),
});

export const Drawn = v.variant('type', [
  v.object({
    type: v.literal('nft'),
    asset_id: v.string(),
    name: v.string(),
    template_id: v.nullable(v.number()),
    rarity: v.nullable(v.picklist(RARITIES)),
  }),
  v.object({ type: v.literal('token'), ...amountEntries('amount') }),
]);
export type Drawn = v.InferOutput<typeof Drawn>;

export const DrawAnswer = v.object({ draw_id: v.string(), drawn: Drawn, to_sign: ToSign });
export type DrawAnswer = v.InferOutput<typeof DrawAnswer>;

const done = { status: v.literal('done'), txid: v.string() };
export const BurnAnswer = v.union([
  /** With HTTP 202: no final block holds it yet. Repeat the call, or ask `activity` for the draw. */
  v.object({ status: v.literal('pending') }),
  v.object({ ...done, burned_asset: v.object({ name: v.string(), asset_id: v.string() }) }),
  v.object({ ...done, ...amountEntries('burned_amount') }),
]);

export const ROULETTE_CALL = defineCall({
  name: 'russian-roulette',
  auth: 'wallet',
  payload: RouletteRequest,
  answer: v.union([DrawAnswer, BurnAnswer]),
});
