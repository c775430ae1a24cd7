import type { Connection } from '../connection';
import { withOneHost } from '../fail-over';
import { countAssets, getArrivals, type AssetFilter } from '../nft-index/assets';
import type { Nft } from '../nft-index/nft';
import { SAFE_PAGE_SIZE } from '../nft-index/query-index';

/**
 * Changes whenever an NFT joins or leaves a wallet, at a cost that does not grow with the wallet:
 * an arrival changes the latest one, and a departure alone changes the count.
 */
export interface Fingerprint {
  count: number;
  latestId: string | undefined;
  latestBlock: number;
}

export function getFingerprint(index: Connection, wallet: AssetFilter): Promise<Fingerprint> {
  return withOneHost(index, async (pinned) => {
    const [count, [latest]] = await Promise.all([
      countAssets(pinned, wallet),
      getArrivals(pinned, wallet, { order: 'desc', limit: 1 }),
    ]);
    return { count, latestId: latest?.nft.id, latestBlock: latest?.block ?? 0 };
  });
}

export function isSameFingerprint(a: Fingerprint, b: Fingerprint): boolean {
  return a.count === b.count && a.latestId === b.latestId && a.latestBlock === b.latestBlock;
}

/** A wallet's NFTs, newest first, and the fingerprint that the index gave for them. */
export interface Snapshot {
  nfts: readonly Nft[];
  fingerprint: Fingerprint;
}

/** The page that ends with the last of `count` rows, has room for one more, and is the shortest. */
function lastPage(count: number): { limit: number; page: number; rows: number } {
  let limit = 2;
  const rowsWith = (size: number): number => count % size || Infinity;
  for (let size = 3; size <= SAFE_PAGE_SIZE; size++) {
    if (rowsWith(size) < rowsWith(limit)) limit = size;
  }
  return { limit, page: Math.floor(count / limit) + 1, rows: count % limit };
}

/**
 * Checks a snapshot with one small request, for the end of the wallet in order of arrival. A
 * departure shortens that page, an arrival lengthens it, and both together change its last row.
 */
export async function isCurrent(
  index: Connection,
  wallet: AssetFilter,
  { nfts, fingerprint }: Snapshot,
): Promise<boolean> {
  const { rows, ...paging } = lastPage(fingerprint.count);
  const page = await getArrivals(index, wallet, { order: 'asc', ...paging });
  const last = page.at(-1);
  if (page.length !== rows) return false;
  return (
    !last || (last.block === fingerprint.latestBlock && nfts.some(({ id }) => id === last.nft.id))
  );
}
