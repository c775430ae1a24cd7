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
  /** How far burns alone have been read, while no host that answered listed a transfer. */
  burnsAhead: v.optional(v.object({ block: v.number(), burn: v.optional(v.string()) })),
});
export type TransferCursor = v.InferOutput<typeof TransferCursor>;

export interface TransfersQuery {
  collection: string;
  /** Undefined starts from `finalBlock`, with no transfers. */
  cursor: TransferCursor | undefined;
  finalBlock: number;
}

export interface Transfers {
  /** All those after the old cursor's block, up to and including the new one's, in order. */
  transfers: Transfer[];
  /** No host listed transfers, so these are burns. They come again, in order, once a host does. */
  areOnlyBurns?: boolean;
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

function reachedBy({ block, burnsAhead }: TransferCursor): number {
  return burnsAhead?.block ?? block;
}

async function start(view: View, collection: string): Promise<Transfers> {
  const transfer = await lastSettledKey(view, transferFeed(collection));
  const burn = await lastSettledKey(view, burnFeed(collection));
  return { transfers: [], cursor: { block: view.block, transfer, burn }, reachedBlock: view.block };
}

/** Undefined if the host does not even list the transfer that was read last. */
async function readFrom(
  view: View,
  { collection, cursor }: TransfersQuery,
): Promise<Transfers | undefined> {
  if (!cursor) return start(view, collection);
  if (view.block <= cursor.block) return { transfers: [], cursor, reachedBlock: reachedBy(cursor) };

  const sends = transferFeed(collection);
  // With no key, as after a host that listed nothing, reading would begin at the first transfer ever.
  const key = cursor.transfer ?? (await lastSettledKey({ ...view, block: cursor.block }, sends));
  const sent = await follow(view, sends, key, cursor.block);
  if (sent.rows.length === 0) return undefined;
  const burned = await follow(view, burnFeed(collection), cursor.burn, cursor.block);
  const block = Math.min(sent.through, burned.through);
  const isNew = (row: FeedRow): boolean => row.block > cursor.block && row.block <= block;
  const next = {
    block,
    transfer: sent.rows.findLast(isNew)?.key ?? key,
    burn: burned.rows.findLast(isNew)?.key ?? cursor.burn,
    burnsAhead: reachedBy(cursor) > block ? cursor.burnsAhead : undefined,
  };
  return {
    transfers: [...sent.rows, ...burned.rows]
      .filter(isNew)
      .flatMap(({ transfers }) => transfers)
      .sort((a, b) => a.block - b.block),
    cursor: next,
    reachedBlock: reachedBy(next),
  };
}

/** Leaves the cursor's place among the transfers, for a host that lists them to go on from. */
async function readBurns(view: View, { collection, cursor }: TransfersQuery): Promise<Transfers> {
  if (!cursor) return start(view, collection);
  const from = cursor.burnsAhead ?? cursor;
  const { rows, through } = await follow(view, burnFeed(collection), from.burn, from.block);
  const fresh = rows.filter(({ block }) => block > from.block && block <= through);
  const burnsAhead = { block: Math.max(through, from.block), burn: fresh.at(-1)?.key ?? from.burn };
  return {
    transfers: fresh.flatMap(({ transfers }) => transfers),
    areOnlyBurns: true,
    cursor: { ...cursor, burnsAhead },
    reachedBlock: burnsAhead.block,
  };
}

/** The collection's next transfers and burns in final blocks: a few pages a call, from one host. */
export async function readTransfers(index: Connection, query: TransfersQuery): Promise<Transfers> {
  let closest: View | undefined;
  let withoutTransfers: View | undefined;
  try {
    return await withOneHost(index, async (host) => {
      const view = { host, block: Math.min(query.finalBlock, await getIndexedBlock(host)) };
      if (view.block < query.finalBlock - TOLERATED_LAG_BLOCKS) {
        if (!closest || view.block > closest.block) closest = view;
        throw new CodedError('host_behind', `${host.hosts[0]} is behind the chain`);
      }
      const found = await readFrom(view, query);
      if (found) return found;
      // A host that stores no transfers looks healthy, so another one is preferred.
      if (!withoutTransfers || view.block > withoutTransfers.block) withoutTransfers = view;
      throw new CodedError('no_transfers', `${host.hosts[0]} lists no transfer`);
    });
  } catch (error) {
    if (withoutTransfers) return readBurns(withoutTransfers, query);
    if (!closest) throw error;
    return (await readFrom(closest, query)) ?? readBurns(closest, query);
  }
}
