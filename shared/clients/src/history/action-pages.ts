import * as v from 'valibot';
import type { Connection } from '../connection';
import { request, type Query } from '../request';
import { findCovering, fromCurrentIndexer } from './coverage';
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

/** Well within what any release lets a list ascend from. */
const RECENT_MS = 24 * 3_600_000;
const LAST_SEQUENCE = 2n ** 63n - 1n;
/** Several Hyperion releases ascend only with `after` or `before`. This one leaves nothing out. */
const FAR_FUTURE = '2100-01-01T00:00:00.000Z';

async function getActions(history: Connection, query: Query): Promise<PastAction[]> {
  const answer = v.intersect([ActionsReply, fromCurrentIndexer(history)]);
  return (await request(history, { path: '/v2/history/get_actions', query, answer })).actions;
}

/**
 * Whatever the host has, for a caller that has read its coverage. Pages go by sequence, because
 * Hyperion caps `skip` at 10,000, and its newer versions refuse to ascend from a time over 90 days ago.
 */
export async function* indexedActionPages(
  history: Connection,
  { account, after, filter, pageSize = 100 }: ActionsQuery,
): AsyncGenerator<PastAction[]> {
  const following = (last: PastAction | undefined): Query => ({
    global_sequence: `${BigInt(last?.sequence ?? 0) + 1n}-${LAST_SEQUENCE}`,
    before: FAR_FUTURE,
  });
  async function findStart(): Promise<Query> {
    const isRecent = (history.now?.() ?? Infinity) - after < RECENT_MS;
    if (isRecent) return { after: new Date(after).toISOString() };
    const before = new Date(after - 1).toISOString();
    const [last] = await getActions(history, { account, filter, before, sort: 'desc', limit: 1 });
    return following(last);
  }

  for (let from = await findStart(); ;) {
    const actions = await getActions(history, {
      account,
      filter,
      ...from,
      sort: 'asc',
      limit: pageSize,
    });
    if (actions.length > 0) yield actions;
    if (actions.length < pageSize) return;
    from = following(actions.at(-1));
  }
}

/** Oldest first, each action once. It passes over a host that is behind or begins too late. */
export async function* actionPages(
  history: Connection,
  query: ActionsQuery,
): AsyncGenerator<PastAction[]> {
  const hosts = (await findCovering(history, query.after)).flatMap(({ host }) => host.hosts);
  yield* indexedActionPages({ ...history, hosts }, query);
}
