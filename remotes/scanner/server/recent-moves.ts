import { type Deps, knownTemplates, type Queryable, queryOne } from '@bananas/backend';
import { LANDING_BLOCKS } from '@bananas/clients/chain/block-time';
import type { Connection } from '@bananas/clients/connection';
import { pin } from '@bananas/clients/fail-over';
import { getArrivals } from '@bananas/clients/nft-index/assets';
import { queryIndex, SAFE_PAGE_SIZE } from '@bananas/clients/nft-index/query-index';
import {
  type FeedRow,
  type Transfer,
  transferFeed,
} from '@bananas/clients/nft-index/transfer-feeds';
import type { LastStake } from './nft-facts';
import { unlessUnavailable } from './unless-unavailable';
import * as v from 'valibot';

const MAX_PAGES = 3;

/** The transfers that the worker has yet to follow. */
export interface RecentMoves {
  /** Newest first. */
  transfers: Transfer[];
  /** Whether these may lack a transfer that has ended the stake. */
  mayMiss: (stake: LastStake) => boolean;
}

const NOT_KNOWN: RecentMoves = { transfers: [], mayMiss: () => true };

/** The key of the last transfer that the worker has followed, if it has seen any. */
export async function readFollowed(db: Queryable): Promise<string | null> {
  const sql = 'select last_transfer as followed from game.followed_transfers';
  return (await queryOne<{ followed: string | null }>(db, sql)).followed;
}

/** Null if the host lists no transfer, not even the one that was followed last. */
async function readListed(
  host: Connection,
  collection: string,
  followed: string | null,
): Promise<RecentMoves | null> {
  const feed = transferFeed(collection);
  const start = followed === null ? {} : feed.resume(followed);
  const query = { ...feed.query, ...start, order: 'desc', limit: SAFE_PAGE_SIZE };
  const rows: FeedRow[] = [];
  for (let page = 1; page <= MAX_PAGES && rows.length === (page - 1) * SAFE_PAGE_SIZE; page++) {
    rows.push(...(await queryIndex(host, feed.route, { ...query, page }, v.array(feed.row))));
  }
  const oldest = rows.at(-1);
  if (!oldest) return null;
  const isCutShort = rows.length === MAX_PAGES * SAFE_PAGE_SIZE;
  return {
    transfers: rows.flatMap(({ transfers }) => transfers),
    mayMiss: ({ staked_block }) => isCutShort && staked_block < oldest.block,
  };
}

/** A collection without transfers looks like a host that stores none, but for the NFTs' own blocks. */
async function readUnlisted(deps: Deps, hosts: Connection): Promise<RecentMoves> {
  const game = { collection: deps.settings.COLLECTION, templates: await knownTemplates(deps) };
  const arrivals = await getArrivals(hosts, game, { order: 'desc', limit: SAFE_PAGE_SIZE });
  const arrivedAt = new Map(arrivals.map(({ nft, block }) => [nft.id, block]));
  return {
    transfers: [],
    // A purchase can land just after its stake began.
    mayMiss: ({ nft_id, staked_block }) =>
      (arrivedAt.get(nft_id) ?? 0) > staked_block + LANDING_BLOCKS,
  };
}

/** Only a host that keeps up can show that an NFT has not been sent away and back. */
export async function readRecentMoves(
  deps: Deps,
  current: Connection,
  followed: string | null,
): Promise<RecentMoves> {
  let hasEmptyList = false;
  for (const host of current.hosts) {
    const reading = readListed(pin(current, host), deps.settings.COLLECTION, followed);
    const listed = await unlessUnavailable(reading);
    if (listed) return listed;
    hasEmptyList ||= listed === null;
  }
  if (followed !== null || !hasEmptyList) return NOT_KNOWN;
  return (await unlessUnavailable(readUnlisted(deps, current))) ?? NOT_KNOWN;
}
