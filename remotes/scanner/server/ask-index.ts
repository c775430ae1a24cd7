import { getAssetsByIds } from '@bananas/clients/nft-index/assets';
import { type Move, transferFeed } from '@bananas/clients/nft-index/move-feeds';
import { MAX_PAGE_SIZE, queryIndex } from '@bananas/clients/nft-index/query-index';
import * as v from 'valibot';
import { queryOne } from '../database/database';
import type { Deps } from '../deps';
import { spendAllowance } from '../http/rate-limit';
import { Refusal } from '../http/refusal';
import { isUpstreamFault } from '../http/serve';
import type { Sighting } from './sighting';

/*
 * The worker shares the index's quota, so scans get a fixed allowance, in thirds: two for look-ups,
 * of which one caller may take one, and one for the latest transfers.
 */
function spendThirds(deps: Deps, key: string, thirds: number, calls: number): Promise<void> {
  const limit = Math.floor((deps.settings.SCANNER_INDEX_CALLS_PER_MINUTE * thirds) / 3);
  return spendAllowance(deps, `scanner:${key}`, limit, calls);
}

/** An id that the collection does not have is left out. */
export async function lookUp(
  deps: Deps,
  caller: string,
  ids: readonly string[],
): Promise<Map<string, Sighting>> {
  if (ids.length === 0) return new Map();
  const calls = Math.ceil(ids.length / MAX_PAGE_SIZE);
  await spendThirds(deps, `look-ups:${caller}`, 1, calls);
  await spendThirds(deps, 'look-ups', 2, calls);
  try {
    const { COLLECTION: collection, TEMPLATES: templates } = deps.settings;
    const nfts = await getAssetsByIds(deps.index, { collection, templates }, ids);
    return new Map(nfts.map((nft) => [nft.id, nft]));
  } catch (error) {
    if (!isUpstreamFault(error)) throw error;
    const message = 'The NFT index cannot be read just now. Please try again.';
    throw new Refusal(503, 'index_unavailable', message);
  }
}

/** The newest page of the transfers that the worker has yet to follow. */
export async function readUnfollowedMoves(deps: Deps): Promise<Move[]> {
  await spendThirds(deps, 'transfers', 1, 1);
  const { followed } = await queryOne<{ followed: string | null }>(
    deps.db,
    `select cursor ->> 'transfer' as followed from game.follower`,
  );
  const feed = transferFeed(deps.settings.COLLECTION);
  const start = followed === null ? {} : feed.resume(followed);
  const query = { ...feed.query, ...start, order: 'desc', limit: feed.pageSize };
  const transfers = await queryIndex(deps.index, feed.route, query, v.array(feed.row));
  return transfers.flatMap(({ moves }) => moves);
}
