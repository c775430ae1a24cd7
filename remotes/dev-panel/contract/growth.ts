import { amountEntries } from '@bananas/domain/wire/amount-twins';
import * as v from 'valibot';

const Day = v.object({
  /** Such as `2027-01-31`, in UTC. */
  day: v.string(),
  /** Accounts that staked, withdrew or paid for an order, or that a feature credited or debited. */
  active_collectors: v.number(),
  stakes: v.number(),
  /** All that features credited. Grants and refunds are not among it. */
  ...amountEntries('rewards'),
  /** Those that became final. */
  withdrawals: v.number(),
  ...amountEntries('withdrawn'),
  breeds: v.number(),
  /** In the roulette. */
  burns: v.number(),
  /** The prices of all orders, the roulette's among them. */
  ...amountEntries('burned'),
});
export type Day = v.InferOutput<typeof Day>;

/** Newest first, with no day left out. */
export const DaysAnswer = v.object({ days: v.array(Day), next: v.nullable(v.string()) });
export type DaysAnswer = v.InferOutput<typeof DaysAnswer>;

/** The ten with the most power in staked parents, and how much all have. */
export const HoldersAnswer = v.object({
  holders: v.array(v.object({ owner: v.string(), parents: v.number(), power: v.number() })),
  owners: v.number(),
  power: v.number(),
});
export type HoldersAnswer = v.InferOutput<typeof HoldersAnswer>;
