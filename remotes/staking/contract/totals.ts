import * as v from 'valibot';
import { amountEntries } from './amount-twins';
import { Time, Units } from './values';

/** The answer to `staking {action: "totals"}`, which is public. */
export const TotalsAnswer = v.object({
  staked_parents: v.number(),
  staked_lands: v.number(),
  total_power: v.number(),
  ...amountEntries('pool'),
  /** Rewards credited so far. */
  ...amountEntries('paid'),
  /** The most that the active stakes can still earn. */
  ...amountEntries('reserved'),
  /** `pool - paid - reserved`: the room for new stakes. */
  ...amountEntries('pool_left'),
  /** What the null account holds. Null while the chain cannot be read. */
  burned: v.nullable(v.number()),
  burned_units: v.nullable(Units),
  breed_cooldown_hours: v.number(),
  now: Time,
});
export type TotalsAnswer = v.InferOutput<typeof TotalsAnswer>;
