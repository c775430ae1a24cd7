import { defineCall } from 'bananas/domain/wire/call';
import { Order, OrderRules, OrdersAnswer } from 'bananas/domain/wire/order';
import { Signed, ToSign } from 'bananas/domain/wire/signing';
import { Id, RequestId, Uuid } from 'bananas/domain/wire/values';
import * as v from 'valibot';

const PackKind = v.object({
  template_id: v.number(),
  name: v.string(),
  draws: v.number(),
  chances: OrderRules.entries.chances,
});
export type PackKind = v.InferOutput<typeof PackKind>;

const request_id = v.optional(RequestId);

export const listKinds = defineCall({
  name: 'packs',
  actions: ['kinds'],
  payload: v.object({ action: v.literal('kinds') }),
  answer: v.array(PackKind),
});

/** Fixes the odds for one pack, and gives the burn to sign. */
export const orderPack = defineCall({
  name: 'packs',
  auth: 'wallet',
  actions: ['order'],
  payload: v.object({ action: v.literal('order'), asset_id: Id, request_id }),
  answer: v.object({ order: Order, burn: ToSign }),
});

export const burnPack = defineCall({
  name: 'packs',
  auth: 'wallet',
  actions: ['burn'],
  payload: v.object({ action: v.literal('burn'), order_id: Uuid, signed: Signed, request_id }),
  answer: Order,
});

/** The latest twenty. */
export const listOpened = defineCall({
  name: 'packs',
  auth: 'wallet',
  actions: ['opened'],
  payload: v.object({ action: v.literal('opened') }),
  answer: OrdersAnswer,
});
