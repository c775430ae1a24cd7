import * as v from 'valibot';
import { amountEntries } from './amount-twins';
import { CheckResult } from './health';
import { Time, Units } from './values';

/** The name of a feature's switch, which is also the code of its refusal. */
export function pauseSwitchOf(feature: string): `${string}_paused` {
  return `${feature.replaceAll('-', '_')}_paused`;
}

/** A feature that has server code. */
export const Feature = v.object({
  name: v.string(),
  /** Null for one with no action to pause. */
  paused: v.nullable(v.boolean()),
  /** All that it may ever credit, and how much of that it has. */
  ...amountEntries('budget'),
  ...amountEntries('credited'),
  /** Set when this setting is its budget instead, which the feature keeps to by itself. */
  budget_setting: v.nullable(v.string()),
  /** Values are left out, since one may be a secret. */
  settings: v.array(v.object({ name: v.string(), is_set: v.boolean() })),
});
export type Feature = v.InferOutput<typeof Feature>;

export const Controls = v.object({
  version: v.number(),
  features: v.array(Feature),
  withdrawals_paused: v.boolean(),
  mints_paused: v.boolean(),
  daily_withdrawal_cap: v.nullable(v.number()),
  daily_withdrawal_cap_units: v.nullable(Units),
  /** In the last 24 hours, which is what the cap counts. */
  ...amountEntries('withdrawn'),
  /** Jobs that are signed and not yet settled. No pause can keep those from landing. */
  signed: v.object({ withdrawals: v.number(), mints: v.number() }),
});

export const ChecksAnswer = v.object({
  checks: v.array(CheckResult),
  /** How long ago the worker ran them. Null if it never has. */
  seconds_ago: v.nullable(v.number()),
  /** Null without `ALERT_WEBHOOK_URL`. `error` is why it has not taken the alerts that wait. */
  webhook: v.nullable(v.object({ waiting: v.number(), error: v.nullable(v.string()) })),
});
export type ChecksAnswer = v.InferOutput<typeof ChecksAnswer>;

export const QueueItem = v.object({
  id: v.string(),
  /** `withdrawal`, or an order's kind. */
  kind: v.string(),
  /** As the collector's history calls it. */
  label: v.string(),
  step: v.picklist(['payment', 'draw', 'mint', 'payout']),
  account: v.string(),
  ...amountEntries('amount'),
  seconds_waiting: v.number(),
  stuck: v.boolean(),
  notice: v.nullable(v.string()),
  /** Set once a node has taken it. */
  txid: v.nullable(v.string()),
  /** A job's transaction that may land, or have landed. `expires_in` is seconds, and 0 after that. */
  signed: v.nullable(v.object({ expires_in: v.number() })),
  /** Whether a switch holds this job. */
  paused: v.boolean(),
  /** It is `impossible` for a burn of fees, and where the price was NFTs. */
  refund: v.picklist(['possible', 'asked', 'too_early', 'impossible']),
});
export type QueueItem = v.InferOutput<typeof QueueItem>;

/** A refund has `lapsed` when what was already signed landed after all. */
export const EndedRefund = v.object({
  ...v.pick(QueueItem, ['id', 'kind', 'label', 'account', 'amount', 'amount_units', 'txid'])
    .entries,
  outcome: v.picklist(['refunded', 'lapsed']),
  ended_at: Time,
});
export type EndedRefund = v.InferOutput<typeof EndedRefund>;

export const QueueAnswer = v.object({
  version: v.number(),
  /** The oldest hundred of `total`. */
  items: v.array(QueueItem),
  total: v.number(),
  /** The operator's refunds that ended in the last week, newest first. */
  refunds: v.array(EndedRefund),
});
export type QueueAnswer = v.InferOutput<typeof QueueAnswer>;

export const User = v.object({
  id: v.string(),
  email: v.nullable(v.string()),
  username: v.nullable(v.string()),
  full_name: v.nullable(v.string()),
  created_at: Time,
});
export type User = v.InferOutput<typeof User>;

export const UsersAnswer = v.object({ users: v.array(User), total: v.number() });

/** What the operator did, newest first. */
export const LogAnswer = v.object({
  actions: v.array(
    v.object({ id: v.string(), at: Time, who: v.string(), kind: v.string(), text: v.string() }),
  ),
  next: v.nullable(v.string()),
});
export type LogAnswer = v.InferOutput<typeof LogAnswer>;
