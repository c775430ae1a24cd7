import * as v from 'valibot';
import type { Connection } from '../connection';
import { request } from '../request';
import { PastAction } from './past-action';

export interface ActionsQuery {
  /** Actions that it authorised or was notified of. */
  account: string;
  /** In milliseconds, inclusive. */
  after: number;
  /** `contract:action`, several separated by commas. */
  filter?: string;
  pageSize?: number;
}

const ActionsReply = v.object({ actions: v.array(PastAction) });

/** Oldest first, each action once. Pages go by time, because Hyperion caps `skip` at 10,000. */
export async function* actionPages(
  history: Connection,
  { account, after, filter, pageSize = 100 }: ActionsQuery,
): AsyncGenerator<PastAction[]> {
  let from = after;
  let skip = 0;
  for (;;) {
    const { actions } = await request(history, {
      path: '/v2/history/get_actions',
      query: {
        account,
        filter,
        after: new Date(from).toISOString(),
        sort: 'asc',
        skip,
        limit: pageSize,
      },
      answer: ActionsReply,
    });
    const last = actions.at(-1);
    if (last) yield actions;
    if (!last || actions.length < pageSize) return;
    skip =
      (last.time === from ? skip : 0) + actions.filter(({ time }) => time === last.time).length;
    from = last.time;
  }
}
