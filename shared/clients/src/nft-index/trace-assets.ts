import * as v from 'valibot';
import type { Connection } from '../connection';
import { pin, type Pinned } from '../fail-over';
import { Digits, Integer } from '../reply-values';
import { getIndexedBlock } from './get-indexed-block';
import { queryIndex, SAFE_PAGE_SIZE } from './query-index';
import { TemplateOfAsset, type Transfer, transferFeed } from './transfer-feeds';

export interface TracedAsset {
  id: string;
  templateId: number | null;
  /** Null once burned. */
  owner: string | null;
  /** Its latest transfer, or its burn. Every host knows this, also one that lists no transfers. */
  lastMove: Pick<Transfer, 'block' | 'time'> | undefined;
}

/** What one host knows of some NFTs. */
export interface Trace {
  /** It had indexed at least this block. */
  indexed: number;
  assets: TracedAsset[];
  /** The sender's latest transfers of them. */
  sent: Transfer[];
}

interface TraceQuery {
  collection: string;
  sender: string;
  /** At most `SAFE_PAGE_SIZE`. */
  ids: readonly string[];
}

const AssetRow = v.pipe(
  v.object({
    asset_id: Digits,
    template: TemplateOfAsset,
    owner: v.nullable(v.string()),
    minted_at_block: Integer,
    minted_at_time: Integer,
    transferred_at_block: Integer,
    transferred_at_time: Integer,
    burned_at_block: v.nullable(Integer),
    burned_at_time: v.nullable(Integer),
  }),
  v.transform((row): TracedAsset => {
    const block = row.burned_at_block ?? row.transferred_at_block;
    const time = row.burned_at_time ?? row.transferred_at_time;
    // Until an NFT is transferred, those fields hold its mint.
    const hasMoved = block !== row.minted_at_block || time !== row.minted_at_time;
    const lastMove = hasMoved ? { block, time } : undefined;
    return { id: row.asset_id, templateId: row.template, owner: row.owner, lastMove };
  }),
);

async function traceOn(host: Pinned, { collection, sender, ids }: TraceQuery): Promise<Trace> {
  const indexed = await getIndexedBlock(host);
  // Hosts cache by URL: naming the block keeps out a reply from before it was indexed.
  const page = { collection_name: collection, limit: SAFE_PAGE_SIZE, as_of: indexed };
  const assets = await queryIndex(host, 'assets', { ...page, ids: ids.join() }, v.array(AssetRow));
  const feed = transferFeed(collection);
  const query = { ...feed.query, ...page, sender, asset_id: ids.join(), order: 'desc' };
  // The assets' own times serve without these.
  const rows = await queryIndex(host, feed.route, query, v.array(feed.row)).catch(() => []);
  return { indexed, assets, sent: rows.flatMap(({ transfers }) => transfers) };
}

/** Asks every host, since any may leave a transfer out. It fails only if all of them do. */
export async function traceAssets(index: Connection, query: TraceQuery): Promise<Trace[]> {
  const traces: Trace[] = [];
  let failure: unknown;
  for (const host of index.hosts) {
    try {
      traces.push(await traceOn(pin(index, host), query));
    } catch (error) {
      failure = error;
    }
  }
  if (traces.length === 0) throw failure;
  return traces;
}

/** The NFTs that came to a wallet last, which a host knows even if it lists no transfers. */
export function traceArrivals(
  index: Connection,
  { collection, owner }: { collection: string; owner: string },
): Promise<TracedAsset[]> {
  const query = { collection_name: collection, owner, sort: 'transferred', order: 'desc' };
  return queryIndex(index, 'assets', { ...query, limit: SAFE_PAGE_SIZE }, v.array(AssetRow));
}
