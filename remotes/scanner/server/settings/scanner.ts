import { Count, defineSettings } from '@bananas/backend/feature-settings';
import * as v from 'valibot';

export default defineSettings({
  SCANNER_INDEX_CALLS_PER_MINUTE: v.optional(Count, '90'),
});
