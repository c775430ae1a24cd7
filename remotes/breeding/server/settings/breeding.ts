import { defineSettings } from '@bananas/backend';
import { Hours } from '@bananas/domain/wire/setting-values';
import * as v from 'valibot';

export default defineSettings({
  /** The wait between one account's breeds, for version 1 of the rules only. */
  BREED_COOLDOWN_HOURS: v.optional(Hours, '0'),
});
