import * as v from 'valibot';
import type { Connection } from '../connection';
import { request, type Query } from '../request';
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

const LAST_SEQUENCE = 2n ** 63n - 1n;
/** Several Hyperion releases ascend only with `after` or `before`. This one leaves nothing out. */
const FAR_FUTURE = '2100-01-01T00:00:00.000Z';

async function getActions(history: Connection, query: Query): Promise<PastAction[]> {
  const call = { path: '/v2/history/get_actions', query, answer: ActionsReply };
  return (await request(history, call)).actions;
}

/**
 * Oldest first, each action once. Pages go by sequence, because Hyperion caps `skip` at 10,000,
 * and its newer versions refuse to ascend from a time over 90 days ago.
 */
export async function* actionPages(
  history: Connection,
  { account, after, filter, pageSize = 100 }: ActionsQuery,
): AsyncGenerator<PastAction[]> {
  const before = new Date(after - 1).toISOString();
  let [last] = await getActions(history, { account, filter, before, sort: 'desc', limit: 1 });
  for (;;) {
    const global_sequence = `${BigInt(last?.sequence ?? 0) + 1n}-${LAST_SEQUENCE}`;
    const query = {
      account,
      filter,
      global_sequence,
      before: FAR_FUTURE,
      sort: 'asc',
      limit: pageSize,
    };
    const actions = await getActions(history, query);
    if (actions.length > 0) yield actions;
    if (actions.length < pageSize) return;
    last = actions.at(-1);
  }
}
