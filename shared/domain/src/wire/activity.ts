import * as v from 'valibot';
import { defineCall } from './call';
import { AccountName, RequestId, Time, Uuid } from './values';

export const MAX_ACTIVITY_IDS = 100;
export const MAX_ACTIVITY_REQUESTS = 20;

export const ActivityRequest = v.object({
  account: v.optional(AccountName),
  /** Items to be answered even if they are finished. */
  ids: v.pipe(
    v.array(Uuid),
    v.maxLength(MAX_ACTIVITY_IDS, `must hold at most ${MAX_ACTIVITY_IDS}`),
  ),
  /** Requests whose answers were lost. One that has not run by now never will. */
  requests: v.optional(
    v.pipe(
      v.array(RequestId),
      v.maxLength(MAX_ACTIVITY_REQUESTS, `must hold at most ${MAX_ACTIVITY_REQUESTS}`),
    ),
    [],
  ),
});

/** How something ended, in words for the collector. */
export const Outcome = v.object({
  message: v.string(),
  description: v.optional(v.string()),
  /** `info` for an end that is no cause for cheer. */
  tone: v.optional(v.picklist(['success', 'info'])),
  /** The NFTs that it gave and took, which the index may not show yet. */
  gained: v.optional(v.array(v.object({ assetId: v.string(), templateId: v.number() }))),
  lost: v.optional(v.array(v.string())),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** A request that ran has begun the item `item_id`, or has ended at once with its `outcome`. */
export const Receipt = v.object({
  request_id: v.string(),
  /** `forgotten` is too old to tell. */
  state: v.picklist(['done', 'failed', 'never_ran', 'forgotten']),
  item_id: v.optional(v.string()),
  outcome: v.optional(Outcome),
});
export type Receipt = v.InferOutput<typeof Receipt>;

export const ActivityItem = v.object({
  id: v.string(),
  /** Named by the feature, such as `withdrawal`. */
  kind: v.string(),
  title: v.string(),
  /** `not_sent` waits for the collector's signature. `done` is final. `failed` has lost nothing. */
  state: v.picklist(['not_sent', 'pending', 'done', 'failed']),
  /** The transaction that carries it, once a node has taken one. */
  txid: v.nullable(v.string()),
  /** Why it waits, or why it failed. */
  notice: v.nullable(v.string()),
  /** An estimate of the time until it next changes. */
  seconds_left: v.nullable(v.number()),
  created_at: Time,
  /** Once it is done or has failed. Without one, `notice` says why it failed. */
  outcome: v.optional(Outcome),
  /** In the feature's own format. */
  detail: v.unknown(),
});
export type ActivityItem = v.InferOutput<typeof ActivityItem>;

/** Newest first. */
export const ActivityAnswer = v.object({
  items: v.array(ActivityItem),
  requests: v.array(Receipt),
  poll_after_ms: v.number(),
});
export type ActivityAnswer = v.InferOutput<typeof ActivityAnswer>;

export const ACTIVITY_CALL = defineCall({
  name: 'activity',
  auth: 'wallet',
  payload: ActivityRequest,
  answer: ActivityAnswer,
});
