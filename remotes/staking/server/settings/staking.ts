import { Amount, defineSettings } from '@bananas/backend/feature-settings';
import * as v from 'valibot';

export default defineSettings({
  REWARD_POOL: v.optional(Amount, '80000000'),
  MIN_WITHDRAWAL: v.optional(Amount, '0.01'),
});
