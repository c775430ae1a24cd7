import { CodedError } from '@bananas/domain/errors';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { withOneHost, type Pinned } from '../fail-over';
import { getIndexedBlock } from './get-indexed-block';
import { burnFeed, transferFeed, type Feed, type FeedRow, type Move } from './move-feeds';
import { queryIndex } from './query-index';

/** Plain JSON. Store it with the effects of the moves that it came with. */
export const MoveCursor = v.object({
  block: v.number(),
  transfer: v.optional(v.string()),
  burn: v.optional(v.string()),
});
export type MoveCursor = v.InferOutput<typeof MoveCursor>;

export interface MovesQuery {
  collection: string;
  /** Undefined starts from `finalBlock`, with no moves. */
  cursor: MoveCursor | undefined;
  finalBlock: number;
}

export interface Moves {
  /** All those after the old cursor's block, up to and including `reachedBlock`, in order. */
  moves: Move[];
  cursor: MoveCursor;
  reachedBlock: number;
}

const PAGES_PER_CALL = 5;
/** A host further behind than this is used only when no other is closer. */
const TOLERATED_LAG_BLOCKS = 120;

/** The last block that both the chain and this host have settled. */
interface View {
  host: Pinned;
  block: number;
}

function readPage({ host, block }: View, feed: Feed, query: object): Promise<FeedRow[]> {
  // Hosts cache by URL: naming the block keeps out a reply from before it was indexed.
  const all = { ...feed.query, ...query, limit: feed.pageSize, as_of: block };
  return queryIndex(host, feed.route, all, v.array(feed.row));
}

async function lastSettledKey(view: View, feed: Feed): Promise<string | undefined> {
  for (let page = 1; ; page++) {
    const rows = await readPage(view, feed, { order: 'desc', page });
    const settled = rows.find(({ block }) => block <= view.block);
    if (settled || rows.length < feed.pageSize) return settled?.key;
  }
}

/** Reads on from `key`, and says through which block nothing is missing. */
async function follow(
  view: View,
  feed: Feed,
  key: string | undefined,
  fromBlock: number,
): Promise<{ rows: FeedRow[]; through: number }> {
  const rows: FeedRow[] = [];
  for (let page = 1; ; page++) {
    const start = key === undefined ? {} : feed.resume(key);
    const found = await readPage(view, feed, { ...start, order: 'asc', page });
    rows.push(...found);
    if (found.length < feed.pageSize) return { rows, through: view.block };
    // Rows with the last key may go on in the next page, and so may the block before them.
    const through = (rows.findLast((row) => row.key !== rows.at(-1)?.key)?.block ?? 0) - 1;
    if (through >= view.block || (page >= PAGES_PER_CALL && through > fromBlock)) {
      return { rows, through: Math.min(through, view.block) };
    }
  }
}

async function readFrom(view: View, { collection, cursor }: MovesQuery): Promise<Moves> {
  const [transfers, burns] = [transferFeed(collection), burnFeed(collection)];
  if (!cursor) {
    const transfer = await lastSettledKey(view, transfers);
    const burn = await lastSettledKey(view, burns);
    return { moves: [], cursor: { block: view.block, transfer, burn }, reachedBlock: view.block };
  }
  if (view.block <= cursor.block) return { moves: [], cursor, reachedBlock: cursor.block };

  const sent = await follow(view, transfers, cursor.transfer, cursor.block);
  const burned = await follow(view, burns, cursor.burn, cursor.block);
  const block = Math.min(sent.through, burned.through);
  const isNew = (row: FeedRow): boolean => row.block > cursor.block && row.block <= block;
  return {
    moves: [...sent.rows, ...burned.rows]
      .filter(isNew)
      .flatMap(({ moves }) => moves)
      .sort((a, b) => a.block - b.block),
    cursor: {
      block,
      transfer: sent.rows.findLast(isNew)?.key ?? cursor.transfer,
      burn: burned.rows.findLast(isNew)?.key ?? cursor.burn,
    },
    reachedBlock: block,
  };
}

/** The collection's next transfers and burns in final blocks: a few pages a call, from one host. */
export async function readMoves(index: Connection, query: MovesQuery): Promise<Moves> {
  let closest: View | undefined;
  try {
    return await withOneHost(index, async (host) => {
      const view = { host, block: Math.min(query.finalBlock, await getIndexedBlock(host)) };
      if (view.block >= query.finalBlock - TOLERATED_LAG_BLOCKS) return readFrom(view, query);
      if (!closest || view.block > closest.block) closest = view;
      throw new CodedError('host_behind', `${host.hosts[0]} is behind the chain`);
    });
  } catch (error) {
    if (!closest) throw error;
    return readFrom(closest, query);
  }
}
