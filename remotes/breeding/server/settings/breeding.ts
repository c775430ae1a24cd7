import { defineSettings } from '@bananas/backend';
import { Hours } from '@bananas/domain/wire/setting-values';
import * as v from 'valibot';

export default defineSettings({
  // It goes into version 1 of the rules, and counts for nothing once that is written.
  BREED_COOLDOWN_HOURS: v.optional(Hours, '0'),
});
