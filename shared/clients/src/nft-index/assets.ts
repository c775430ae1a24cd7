import { errorStatus } from '@bananas/domain/errors';
import type { GameCollection } from '@bananas/domain/nfts/template-ids';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { withOneHost } from '../fail-over';
import { Integer } from '../reply-values';
import { request, type Query } from '../request';
import { AssetRow, toNft, type Nft } from './nft';
import { MAX_PAGE_SIZE, queryIndex, SAFE_PAGE_SIZE } from './query-index';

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

/** Undefined when the host caps `limit`: it refused this one, or may have cut the page short. */
async function unlessCapped(limit: number, page: Promise<Nft[]>): Promise<Nft[] | undefined> {
  if (limit <= SAFE_PAGE_SIZE) return page;
  try {
    const nfts = await page;
    return nfts.length === SAFE_PAGE_SIZE ? undefined : nfts;
  } catch (error) {
    if (errorStatus(error) === 400) return undefined;
    throw error;
  }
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
    const query = { ...toQuery(filter), sort: 'asset_id', order: 'desc', upper_bound: below };
    const page = await withOneHost({ ...index, hosts }, async (pinned) => {
      const read = (): Promise<Nft[]> =>
        queryIndex(pinned, 'assets', { ...query, limit }, nftsOf(filter));
      let nfts = await unlessCapped(limit, read());
      if (!nfts) {
        limit = SAFE_PAGE_SIZE;
        nfts = await read();
      }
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
  { limit, hideTemplate, below }: { limit: number; hideTemplate?: number; below?: string },
): Promise<Nft[]> {
  const page = { page: 1, limit, order: 'desc', sort: 'asset_id', upper_bound: below };
  const query = { ...toQuery(filter), ...page, template_blacklist: hideTemplate };
  return queryIndex(index, 'assets', query, nftsOf(filter));
}

function inBatches(ids: readonly string[], size: number): string[][] {
  const count = Math.ceil(ids.length / size);
  return Array.from({ length: count }, (_, n) => ids.slice(n * size, (n + 1) * size));
}

/**
 * Burned NFTs are included. An id that the collection does not have is left out. It takes a request
 * for every 1,000 ids, or for every 100 on a host that caps its limit.
 */
export async function getAssetsByIds(
  index: Connection,
  game: GameCollection,
  ids: readonly string[],
): Promise<Nft[]> {
  // The index keeps ids as signed 64-bit numbers, and one beyond that fails the whole query.
  const possible = ids.filter((id) => BigInt(id) < 2n ** 63n);
  const answer = v.object({ success: v.literal(true), data: nftsOf(game) });

  async function read(host: Connection, batch: string[]): Promise<Nft[]> {
    // So many ids do not fit in a URL. A POST ignores values that are not strings.
    const body = { collection_name: game.collection, ids: batch.join(), limit: `${batch.length}` };
    return (await request(host, { path: '/atomicassets/v1/assets', body, answer })).data;
  }

  async function readInSmallBatches(host: Connection, batch: string[]): Promise<Nft[]> {
    const found: Nft[] = [];
    for (const small of inBatches(batch, SAFE_PAGE_SIZE)) found.push(...(await read(host, small)));
    return found;
  }

  const nfts: Nft[] = [];
  for (const batch of inBatches(possible, MAX_PAGE_SIZE)) {
    const found = await withOneHost(
      index,
      async (host) =>
        (await unlessCapped(batch.length, read(host, batch))) ?? readInSmallBatches(host, batch),
    );
    nfts.push(...found);
  }
  return nfts;
}

/** With `range`, only those from its lowest id to its highest, both included. */
export function countAssets(
  index: Connection,
  filter: AssetFilter,
  range?: { lowest: string; highest: string },
): Promise<number> {
  const bounds = range && {
    lower_bound: range.lowest,
    upper_bound: String(BigInt(range.highest) + 1n),
  };
  return queryIndex(index, 'assets/_count', { ...toQuery(filter), ...bounds }, Integer);
}

export interface Arrival {
  nft: Nft;
  /** The block of its mint or last transfer. */
  block: number;
}

const ArrivalRows = v.array(v.object({ ...AssetRow.entries, transferred_at_block: Integer }));

/** The filter's NFTs by when they were minted or last transferred: `desc` is latest first. */
export async function getArrivals(
  index: Connection,
  filter: AssetFilter,
  paging: { order: 'asc' | 'desc'; limit: number; page?: number },
): Promise<Arrival[]> {
  const query = { ...toQuery(filter), sort: 'transferred', ...paging };
  const rows = await queryIndex(index, 'assets', query, ArrivalRows);
  return rows.map((row) => ({
    nft: toNft(row, filter.templates),
    block: row.transferred_at_block,
  }));
}
