import type { ActivityItem } from '@bananas/domain/wire/activity';
import type * as v from 'valibot';

export type ActivityView = v.InferInput<typeof ActivityItem>;

/** The most unfinished orders that are listed, and the most withdrawals. */
export const MAX_UNFINISHED = 100;
