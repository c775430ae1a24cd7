import { defineSettings } from '@bananas/backend';
import { List } from '@bananas/domain/wire/setting-values';
import { AccountName } from '@bananas/domain/wire/values';
import * as v from 'valibot';

export default defineSettings({
  /** Limits the roulette to these accounts. Without it everyone may play. */
  ROULETTE_ACCOUNTS: v.optional(v.pipe(List, v.array(AccountName)), ''),
});
