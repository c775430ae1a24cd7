import { Amount } from '@bananas/domain/wire/setting-values';
import * as v from 'valibot';

export const STAKING_SETTINGS = {
  /** All the BANANAS that staking may ever promise. */
  REWARD_POOL: v.optional(Amount, '80000000'),
};
