import { CodedError } from '@bananas/domain/errors';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { withOneHost, type Pinned } from '../fail-over';
import { getIndexedBlock } from './get-indexed-block';
import { burnFeed, transferFeed, type Feed, type FeedRow, type Transfer } from './transfer-feeds';
import { queryIndex, SAFE_PAGE_SIZE } from './query-index';

/** Plain JSON. Store it with the effects of the transfers that it came with. */
export const TransferCursor = v.object({
  block: v.number(),
  transfer: v.optional(v.string()),
  burn: v.optional(v.string()),
});
export type TransferCursor = v.InferOutput<typeof TransferCursor>;

export interface TransfersQuery {
  collection: string;
  /** Undefined starts from `finalBlock`, with no transfers. */
  cursor: TransferCursor | undefined;
  finalBlock: number;
}

export interface Transfers {
  /** All those after the old cursor's block, up to and including `reachedBlock`, in order. */
  transfers: Transfer[];
  cursor: TransferCursor;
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
  const all = { ...feed.query, ...query, limit: SAFE_PAGE_SIZE, as_of: block };
  return queryIndex(host, feed.route, all, v.array(feed.row));
}

async function lastSettledKey(view: View, feed: Feed): Promise<string | undefined> {
  for (let page = 1; ; page++) {
    const rows = await readPage(view, feed, { order: 'desc', page });
    const settled = rows.find(({ block }) => block <= view.block);
    if (settled || rows.length < SAFE_PAGE_SIZE) return settled?.key;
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
    if (found.length < SAFE_PAGE_SIZE) return { rows, through: view.block };
    // Rows with the last key may go on in the next page, and so may the block before them.
    const through = (rows.findLast((row) => row.key !== rows.at(-1)?.key)?.block ?? 0) - 1;
    if (through >= view.block || (page >= PAGES_PER_CALL && through > fromBlock)) {
      return { rows, through: Math.min(through, view.block) };
    }
  }
}

async function readFrom(
  view: View,
  { collection, cursor }: TransfersQuery,
): Promise<Transfers & { listsNoTransfer?: boolean }> {
  const [sends, burns] = [transferFeed(collection), burnFeed(collection)];
  if (!cursor) {
    const transfer = await lastSettledKey(view, sends);
    const burn = await lastSettledKey(view, burns);
    return {
      transfers: [],
      cursor: { block: view.block, transfer, burn },
      reachedBlock: view.block,
    };
  }
  if (view.block <= cursor.block) return { transfers: [], cursor, reachedBlock: cursor.block };

  // With no key, as after a host that listed nothing, reading would begin at the first transfer ever.
  const key = cursor.transfer ?? (await lastSettledKey({ ...view, block: cursor.block }, sends));
  const sent = await follow(view, sends, key, cursor.block);
  const burned = await follow(view, burns, cursor.burn, cursor.block);
  const block = Math.min(sent.through, burned.through);
  const isNew = (row: FeedRow): boolean => row.block > cursor.block && row.block <= block;
  return {
    transfers: [...sent.rows, ...burned.rows]
      .filter(isNew)
      .flatMap(({ transfers }) => transfers)
      .sort((a, b) => a.block - b.block),
    cursor: {
      block,
      transfer: sent.rows.findLast(isNew)?.key ?? key,
      burn: burned.rows.findLast(isNew)?.key ?? cursor.burn,
    },
    reachedBlock: block,
    // The host does not even list the transfer that was read last.
    listsNoTransfer: sent.rows.length === 0,
  };
}

/** The collection's next transfers and burns in final blocks: a few pages a call, from one host. */
export async function readTransfers(index: Connection, query: TransfersQuery): Promise<Transfers> {
  let closest: View | undefined;
  let onlyBurns: Transfers | undefined;
  try {
    return await withOneHost(index, async (host) => {
      const view = { host, block: Math.min(query.finalBlock, await getIndexedBlock(host)) };
      if (view.block < query.finalBlock - TOLERATED_LAG_BLOCKS) {
        if (!closest || view.block > closest.block) closest = view;
        throw new CodedError('host_behind', `${host.hosts[0]} is behind the chain`);
      }
      const { listsNoTransfer, ...found } = await readFrom(view, query);
      if (!listsNoTransfer) return found;
      // A host that stores no transfers looks healthy, so another one is preferred.
      onlyBurns ??= found;
      throw new CodedError('no_transfers', `${host.hosts[0]} lists no transfer`);
    });
  } catch (error) {
    if (onlyBurns) return onlyBurns;
    if (!closest) throw error;
    return readFrom(closest, query);
  }
}
