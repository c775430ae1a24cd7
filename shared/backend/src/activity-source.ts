import type { ActivityItem } from '@bananas/domain/wire/activity';
import type * as v from 'valibot';
import type { Deps } from './deps';

export type ActivityView = v.InferInput<typeof ActivityItem>;

/** The most unfinished items that one feature lists. */
export const MAX_UNFINISHED = 100;

/**
 * A feature's part of the `activity` call, as a file in `server/activity`. It gives this account's
 * unfinished work, and those of `ids` that are the account's, from the database alone.
 */
export type ActivitySource = (
  deps: Deps,
  account: string,
  ids: readonly string[],
) => Promise<ActivityView[]>;
