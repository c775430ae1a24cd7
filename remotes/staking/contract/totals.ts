import * as v from 'valibot';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { amountEntries } from '@bananas/domain/wire/amount-twins';
import { Time, Units } from '@bananas/domain/wire/values';

/** `owed` is what players can withdraw: off-chain balances, and withdrawals that are waiting. */
export const TreasuryCover = v.object({
  ...amountEntries('balance'),
  ...amountEntries('owed'),
  covered: v.boolean(),
});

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
  /** The rarities of which the pool could take one newly bred parent now. Null from an older backend. */
  room_for_parents: v.nullish(v.array(v.picklist(RARITIES)), null),
  /** What the null account holds. Null while the chain cannot be read. */
  burned: v.nullable(v.number()),
  burned_units: v.nullable(Units),
  breed_cooldown_hours: v.number(),
  /** As the worker last found it. Null when that was too long ago. */
  treasury: v.nullish(TreasuryCover, null),
  now: Time,
});
export type TotalsAnswer = v.InferOutput<typeof TotalsAnswer>;
