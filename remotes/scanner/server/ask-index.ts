import { getAssetsByIds } from '@bananas/clients/nft-index/assets';
import { type Transfer, transferFeed } from '@bananas/clients/nft-index/transfer-feeds';
import { MAX_PAGE_SIZE, queryIndex, SAFE_PAGE_SIZE } from '@bananas/clients/nft-index/query-index';
import * as v from 'valibot';
import { queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { spendAllowance } from '@bananas/backend/http/rate-limit';
import { Refusal } from '@bananas/backend/http/refusal';
import { isUpstreamFault } from '@bananas/backend/http/serve';
import { knownTemplates } from '@bananas/backend/rules/read-rules';
import type { NftFacts } from './nft-facts';
import scannerSettings from './settings/scanner';

/*
 * The worker shares the index's quota, so scans get a fixed allowance, in thirds: two for look-ups,
 * of which one caller may take one, and one for the latest transfers.
 */
function spendThirds(deps: Deps, key: string, thirds: number, calls: number): Promise<void> {
  const limit = Math.floor(
    (scannerSettings(deps.settings).SCANNER_INDEX_CALLS_PER_MINUTE * thirds) / 3,
  );
  return spendAllowance(deps, `scanner:${key}`, limit, calls);
}

/** An id that the collection does not have is left out. */
export async function lookUp(
  deps: Deps,
  caller: string,
  ids: readonly string[],
): Promise<Map<string, NftFacts>> {
  if (ids.length === 0) return new Map();
  async function spend(calls: number): Promise<void> {
    await spendThirds(deps, `look-ups:${caller}`, 1, calls);
    await spendThirds(deps, 'look-ups', 2, calls);
  }
  await spend(Math.ceil(ids.length / MAX_PAGE_SIZE));
  try {
    const game = { collection: deps.settings.COLLECTION, templates: await knownTemplates(deps) };
    const nfts = await getAssetsByIds(deps.index, game, ids, spend);
    return new Map(nfts.map((nft) => [nft.id, nft]));
  } catch (error) {
    if (!isUpstreamFault(error)) throw error;
    const message = 'The NFT index cannot be read just now. Please try again.';
    throw new Refusal(503, 'index_unavailable', message);
  }
}

/** The newest page of the transfers that the worker has yet to follow. */
export async function readUnfollowedTransfers(deps: Deps): Promise<Transfer[]> {
  await spendThirds(deps, 'transfers', 1, 1);
  const { followed } = await queryOne<{ followed: string | null }>(
    deps.db,
    `select cursor ->> 'transfer' as followed from game.follower`,
  );
  const feed = transferFeed(deps.settings.COLLECTION);
  const start = followed === null ? {} : feed.resume(followed);
  const query = { ...feed.query, ...start, order: 'desc', limit: SAFE_PAGE_SIZE };
  const rows = await queryIndex(deps.index, feed.route, query, v.array(feed.row));
  return rows.flatMap(({ transfers }) => transfers);
}
