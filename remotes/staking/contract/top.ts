import { amountEntries } from '@bananas/domain/wire/amount-twins';
import * as v from 'valibot';

const MOST = 100;
const LIMIT_RULE = 'must be a whole number above 0';

export const TopRequest = v.object({
  limit: v.optional(
    v.pipe(
      v.number(LIMIT_RULE),
      v.integer(LIMIT_RULE),
      v.minValue(1, LIMIT_RULE),
      v.transform((limit) => Math.min(limit, MOST)),
    ),
    MOST,
  ),
});

/** The answer to `staking {action: "top"}`, which is public. Highest earnings first. */
export const TopAnswer = v.object({
  top: v.array(
    v.object({ owner: v.string(), stakes: v.number(), ...amountEntries('per_day_now') }),
  ),
});
