import { defineSettings } from '@bananas/backend';
import { Count } from '@bananas/domain/wire/setting-values';
import * as v from 'valibot';

export default defineSettings({
  /** Index queries for all scans together. One address gets a third. */
  SCANNER_INDEX_CALLS_PER_MINUTE: v.optional(Count, '90'),
});
