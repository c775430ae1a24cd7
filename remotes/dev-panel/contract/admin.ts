import { ReleaseHealth } from '@bananas/domain/wire/release-reports';
import { defineCall } from '@bananas/domain/wire/call';
import { LedgerAnswer } from '@bananas/domain/wire/ledger';
import { Grant } from '@bananas/domain/wire/grant';
import {
  ChecksAnswer,
  Controls,
  LogAnswer,
  QueueAnswer,
  UsersAnswer,
} from '@bananas/domain/wire/operator';
import { OrdersAnswer } from '@bananas/domain/wire/order';
import * as v from 'valibot';
import { parseDecimal } from '@bananas/domain/money/amount';
import { amountEntries } from '@bananas/domain/wire/amount-twins';
import { AccountName, Id, Uuid } from '@bananas/domain/wire/values';
import { DaysAnswer, HoldersAnswer } from './growth';

const DAY_RULE = 'must be a day, such as 2027-01-31';
const Day = v.pipe(
  v.string(DAY_RULE),
  v.check(
    (day) => /^[12]/.test(day) && new Date(day).toJSON() === `${day}T00:00:00.000Z`,
    DAY_RULE,
  ),
);

export const AdminQuery = v.variant('view', [
  v.object({
    view: v.picklist([
      'users',
      'controls',
      'funds',
      'health',
      'checks',
      'queue',
      'releases',
      'holders',
    ]),
  }),
  v.object({ view: v.literal('log'), before: v.optional(Id) }),
  v.object({ view: v.literal('days'), before: v.optional(Day) }),
  /** `before` is the `next` of the page before. */
  v.object({
    view: v.picklist(['account', 'history', 'ledger', 'orders']),
    account: AccountName,
    before: v.optional(Id),
  }),
]);

const Pause = v.optional(v.boolean('must be true or false'));
const AMOUNT_RULE = 'must be an amount of BANANAS as text, such as "1000.5"';
const Amount = v.pipe(
  v.string(AMOUNT_RULE),
  v.transform((text) => parseDecimal(text) ?? null),
  v.bigint(AMOUNT_RULE),
);

const VERSION_RULE = 'must be the version of a view';
/** With it, a write is refused if what it changes has been written since that version. */
const BasedOn = v.optional(
  v.pipe(v.number(VERSION_RULE), v.safeInteger(VERSION_RULE), v.minValue(0, VERSION_RULE)),
);

/** A switch, such as `mints_paused` or a feature's, or the cap. */
export type ControlName = `${string}_paused` | 'daily_withdrawal_cap';

/** Any other entry is a switch, such as `staking_paused`. What is left out stays as it is. */
const ControlsChange = v.looseObject({
  action: v.literal('set_controls'),
  staking_paused: Pause,
  withdrawals_paused: Pause,
  mints_paused: Pause,
  daily_withdrawal_cap: v.nullish(Amount),
  based_on: BasedOn,
});

export const AdminRequest = v.variant('action', [
  ControlsChange,
  /** `id` is that of an item in the queue. */
  v.object({ action: v.picklist(['retry', 'refund']), id: Uuid, based_on: BasedOn }),
  v.object({
    action: v.literal('set_budget'),
    feature: v.string('must be a name'),
    amount: Amount,
    based_on: BasedOn,
  }),
]);

export const ControlsAnswer = v.object({ ...Controls.entries, staking_paused: v.boolean() });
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

export const AccountAnswer = v.object({
  /** On chain. */
  exists: v.union([Unknown, v.boolean()]),
  ...amountEntries('balance'),
  active_stakes: v.number(),
});
export type AccountAnswer = v.InferOutput<typeof AccountAnswer>;

export const ReleasesAnswer = v.object({ releases: v.array(ReleaseHealth) });
export type ReleasesAnswer = v.InferOutput<typeof ReleasesAnswer>;

const UsersQuery = v.object({ users: v.literal('1') });

export const VIEW_CALL = defineCall({
  name: 'admin',
  auth: 'developer',
  method: 'GET',
  payload: v.lazy((query) => (v.is(UsersQuery, query) ? UsersQuery : AdminQuery)),
  answer: v.union([
    UsersAnswer,
    ControlsAnswer,
    FundsAnswer,
    HealthAnswer,
    ChecksAnswer,
    QueueAnswer,
    ReleasesAnswer,
    AccountAnswer,
    LedgerAnswer,
    OrdersAnswer,
    LogAnswer,
    DaysAnswer,
    HoldersAnswer,
  ]),
});

export const GRANT_CALL = defineCall({
  name: 'admin',
  auth: 'developer',
  actions: ['grant'],
  payload: v.object({ action: v.literal('grant'), ...Grant.entries }),
  /** `is_new` is false for a repeat, which credits nothing. `balance` is the account's, off chain. */
  answer: v.object({ is_new: v.boolean(), ...amountEntries('balance') }),
});

/** Any other action answers with the view that it changed. */
export const ACTION_CALL = defineCall({
  name: 'admin',
  auth: 'developer',
  actions: ['set_controls', 'set_budget', 'retry', 'refund'],
  payload: AdminRequest,
  answer: v.union([ControlsAnswer, QueueAnswer]),
});
