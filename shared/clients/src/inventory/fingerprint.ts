import type { Connection } from '../connection';
import { withOneHost } from '../fail-over';
import { countAssets, getLatestArrivals, type AssetFilter } from '../nft-index/assets';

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
      getLatestArrivals(pinned, wallet, 1),
    ]);
    return { count, latestId: latest?.nft.id, latestBlock: latest?.block ?? 0 };
  });
}

export function isSameFingerprint(a: Fingerprint, b: Fingerprint): boolean {
  return a.count === b.count && a.latestId === b.latestId && a.latestBlock === b.latestBlock;
}
