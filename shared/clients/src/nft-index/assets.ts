import type { GameCollection } from '@bananas/domain/template-ids';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { withOneHost } from '../fail-over';
import { Integer } from '../reply-values';
import { request, type Query } from '../request';
import { AssetRow, toNft, type Nft } from './nft';
import { MAX_PAGE_SIZE, queryIndex } from './query-index';

/** Unburned NFTs of one collection. */
export interface AssetFilter extends GameCollection {
  owner?: string;
  schema?: string;
  templateIds?: readonly number[];
}

export interface Paging {
  /** At most 1,000, the default. An NFT is about 2.3 kB. */
  pageSize?: number;
  /** Starts after this asset id, to go on with a list that broke off. */
  below?: string | undefined;
}

function nftsOf({ templates }: GameCollection): v.GenericSchema<unknown, Nft[]> {
  return v.array(
    v.pipe(
      AssetRow,
      v.transform((row) => toNft(row, templates)),
    ),
  );
}

function toQuery({ collection, owner, schema, templateIds }: AssetFilter): Query {
  return {
    collection_name: collection,
    owner,
    schema_name: schema,
    template_id: templateIds?.join(','),
    burned: false,
  };
}

/**
 * Newest first. Pages go by asset id, so none is skipped when NFTs move or the host changes
 * part-way. It throws when no host can go on: the list is whole only if the loop ends by itself.
 */
export async function* assetPages(
  index: Connection,
  filter: AssetFilter,
  { pageSize: limit = MAX_PAGE_SIZE, below }: Paging = {},
): AsyncGenerator<Nft[]> {
  let hosts = index.hosts;
  for (;;) {
    const query = {
      ...toQuery(filter),
      sort: 'asset_id',
      order: 'desc',
      upper_bound: below,
      limit,
    };
    const page = await withOneHost({ ...index, hosts }, async (pinned) => {
      const nfts = await queryIndex(pinned, 'assets', query, nftsOf(filter));
      // Stay with the host that answered, or every page would wait for the one that hangs.
      hosts = [...new Set([...pinned.hosts, ...hosts])];
      return nfts;
    });
    if (page.length > 0) yield page;
    if (page.length < limit) return;
    below = page.at(-1)?.id;
  }
}

/** The newest `limit` NFTs, such as a gallery's recent mints. */
export function getNewestAssets(
  index: Connection,
  filter: AssetFilter,
  { limit, hideTemplate }: { limit: number; hideTemplate?: number },
): Promise<Nft[]> {
  const page = { page: 1, limit, order: 'desc', sort: 'asset_id' };
  const query = { ...toQuery(filter), ...page, template_blacklist: hideTemplate };
  return queryIndex(index, 'assets', query, nftsOf(filter));
}

/** Burned NFTs are included. An id that the collection does not have is left out. */
export async function getAssetsByIds(
  index: Connection,
  game: GameCollection,
  ids: readonly string[],
): Promise<Nft[]> {
  // The index keeps ids as signed 64-bit numbers, and one beyond that fails the whole query.
  const possible = ids.filter((id) => BigInt(id) < 2n ** 63n);
  const answer = v.object({ success: v.literal(true), data: nftsOf(game) });
  const nfts: Nft[] = [];
  for (let start = 0; start < possible.length; start += MAX_PAGE_SIZE) {
    const batch = possible.slice(start, start + MAX_PAGE_SIZE).join(',');
    // So many ids do not fit in a URL. A POST ignores values that are not strings.
    const body = { collection_name: game.collection, ids: batch, limit: String(MAX_PAGE_SIZE) };
    nfts.push(...(await request(index, { path: '/atomicassets/v1/assets', body, answer })).data);
  }
  return nfts;
}

export function countAssets(index: Connection, filter: AssetFilter): Promise<number> {
  return queryIndex(index, 'assets/_count', toQuery(filter), Integer);
}

export interface Arrival {
  nft: Nft;
  /** The block of its mint or last transfer. */
  block: number;
}

const ArrivalRows = v.array(v.object({ ...AssetRow.entries, transferred_at_block: Integer }));

/** The NFTs that were last minted or transferred into the filter, latest first. */
export async function getLatestArrivals(
  index: Connection,
  filter: AssetFilter,
  limit: number,
): Promise<Arrival[]> {
  const query = { ...toQuery(filter), sort: 'transferred', order: 'desc', limit };
  const rows = await queryIndex(index, 'assets', query, ArrivalRows);
  return rows.map((row) => ({
    nft: toNft(row, filter.templates),
    block: row.transferred_at_block,
  }));
}
