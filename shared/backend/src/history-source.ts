import type { HistoryItem } from '@bananas/domain/wire/history';
import type * as v from 'valibot';
import type { Deps } from './deps';

export type SourceItem = v.InferInput<typeof HistoryItem>;

/**
 * A feature's part of the `history` call, as a file in `server/history`. It gives up to `limit` of
 * the account's items, from the database alone. Their ids are whole numbers that grow with time:
 * it gives the highest first, and only those below `before`.
 */
export type HistorySource = (
  deps: Deps,
  account: string,
  page: { before: string | undefined; limit: number },
) => Promise<SourceItem[]>;
