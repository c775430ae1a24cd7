import { ReleaseHealth } from '@bananas/domain/wire/release-reports';
import { CheckResult } from '@bananas/domain/wire/health';
import * as v from 'valibot';
import { parseDecimal } from '@bananas/domain/money/amount';
import { amountEntries } from '@bananas/domain/wire/amount-twins';
import { AccountName, Id, Time, Units, Uuid } from '@bananas/domain/wire/values';

export const AdminQuery = v.variant('view', [
  v.object({
    view: v.picklist(['users', 'controls', 'funds', 'health', 'checks', 'queue', 'releases']),
  }),
  /** `before` is the `next` of the page before. */
  v.object({
    view: v.picklist(['account', 'history', 'orders']),
    account: AccountName,
    before: v.optional(Id),
  }),
]);

const Pause = v.optional(v.boolean('must be true or false'));
const CAP_RULE = 'must be null or an amount of BANANAS as text, such as "1000.5"';
const Cap = v.pipe(
  v.string(CAP_RULE),
  v.transform((text) => parseDecimal(text) ?? null),
  v.bigint(CAP_RULE),
);

const VERSION_RULE = 'must be the version of a view';
/** With it, a write is refused if what it changes has been written since that version. */
const BasedOn = v.optional(
  v.pipe(v.number(VERSION_RULE), v.safeInteger(VERSION_RULE), v.minValue(0, VERSION_RULE)),
);

export const CONTROL_NAMES = [
  'staking_paused',
  'withdrawals_paused',
  'mints_paused',
  'daily_withdrawal_cap',
] as const;
export type ControlName = (typeof CONTROL_NAMES)[number];

/** What is left out stays as it is. */
export const ControlsChange = v.object({
  action: v.literal('set_controls'),
  staking_paused: Pause,
  withdrawals_paused: Pause,
  mints_paused: Pause,
  daily_withdrawal_cap: v.nullish(Cap),
  based_on: BasedOn,
});

export const AdminRequest = v.variant('action', [
  ControlsChange,
  /** `id` is that of an item in the queue. */
  v.object({ action: v.picklist(['retry', 'refund']), id: Uuid, based_on: BasedOn }),
]);

export const ControlsAnswer = v.object({
  version: v.number(),
  staking_paused: v.boolean(),
  withdrawals_paused: v.boolean(),
  mints_paused: v.boolean(),
  daily_withdrawal_cap: v.nullable(v.number()),
  daily_withdrawal_cap_units: v.nullable(Units),
  /** In the last 24 hours, which is what the cap counts. */
  ...amountEntries('withdrawn'),
  /** Jobs that are signed and not yet settled. No pause can keep those from landing. */
  signed: v.object({ withdrawals: v.number(), mints: v.number() }),
});
export type ControlsAnswer = v.InferOutput<typeof ControlsAnswer>;

/** Stands for a part that an outside service could not give, and says why. */
const Unknown = v.object({ unknown: v.string() });
export type Unknown = v.InferOutput<typeof Unknown>;

/** At today's rate. Null while nothing is earning. */
const DaysLeft = v.nullable(v.number());

export const FundsAnswer = v.object({
  /** Off-chain balances, and withdrawals that have not left the treasury. */
  ...amountEntries('owed'),
  /** Earned and not yet claimed: an estimate, at today's dilution. */
  ...amountEntries('unclaimed'),
  ...amountEntries('per_day'),
  treasury: v.union([
    Unknown,
    /** `spare` is the balance less what is owed and unclaimed, and may be negative. */
    v.object({ ...amountEntries('balance'), ...amountEntries('spare'), days_left: DaysLeft }),
  ]),
  pool: v.object({
    ...amountEntries('size'),
    /** Not yet earned. */
    ...amountEntries('remainder'),
    /** Not reserved for active stakes either. */
    ...amountEntries('room'),
    days_left: DaysLeft,
  }),
  stakes: v.number(),
  /** What will have been earned from today until each of these days. */
  year: v.array(
    v.object({
      day: v.number(),
      /** If as much is earned every day as today, as when new stakes make up for the halvings. */
      ...amountEntries('steady'),
      /** If today's stakes stay and halve, and no other joins. */
      ...amountEntries('halving'),
    }),
  ),
});
export type FundsAnswer = v.InferOutput<typeof FundsAnswer>;

/** Null where the chain sets no limit. */
const Resource = v.nullable(v.object({ available: v.number(), max: v.number() }));
export type Resource = v.InferOutput<typeof Resource>;

export const HealthAnswer = v.object({
  signers: v.array(
    v.object({
      role: v.picklist(['minter', 'treasury']),
      account: v.string(),
      /** CPU in microseconds, RAM in bytes. */
      resources: v.union([Unknown, v.object({ cpu: Resource, ram: Resource })]),
    }),
  ),
  /** How many blocks each host is behind the chain's head. */
  indexes: v.array(v.object({ host: v.string(), lag: v.union([Unknown, v.number()]) })),
  /** How many final blocks the worker has yet to follow. Past the limit, claims wait. */
  follower: v.object({ lag: v.number(), limit: v.number() }),
  worker: v.array(
    v.object({ step: v.string(), seconds_ago: v.number(), error: v.nullable(v.string()) }),
  ),
  /** The transactions that have stopped all signing. */
  unknown_payouts: v.array(v.string()),
});
export type HealthAnswer = v.InferOutput<typeof HealthAnswer>;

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
  kind: v.picklist(['withdrawal', 'pass', 'breed']),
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
  refund: v.picklist(['possible', 'asked', 'too_early']),
});
export type QueueItem = v.InferOutput<typeof QueueItem>;

/** A refund has `lapsed` when what was already signed landed after all. */
export const EndedRefund = v.object({
  ...v.pick(QueueItem, ['id', 'kind', 'account', 'amount', 'amount_units', 'txid']).entries,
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

export const AccountAnswer = v.object({ ...amountEntries('balance'), active_stakes: v.number() });

export const User = v.object({
  id: v.string(),
  email: v.nullable(v.string()),
  username: v.nullable(v.string()),
  full_name: v.nullable(v.string()),
  created_at: Time,
});
export type User = v.InferOutput<typeof User>;

export const UsersAnswer = v.object({ users: v.array(User), total: v.number() });

export const ReleasesAnswer = v.object({ releases: v.array(ReleaseHealth) });
export type ReleasesAnswer = v.InferOutput<typeof ReleasesAnswer>;
