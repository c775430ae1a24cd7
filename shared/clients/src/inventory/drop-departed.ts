import type { Connection } from '../connection';
import { countAssets, type AssetFilter } from '../nft-index/assets';
import { getSentAssets } from '../nft-index/get-sent-assets';
import type { Nft } from '../nft-index/nft';

/** A quarter of what a public index allows in a minute. Past it, pages are the cheaper way. */
const MOST_COUNTS = 60;
/** A smaller wallet is one page, so a long search for many departures would not pay. */
const NFTS_PER_COUNT = 4;

export type Wallet = AssetFilter & { owner: string };

/**
 * Finds the `missing` departures among `nfts` by counting ever smaller ranges of ids. An NFT is
 * dropped only when the index counts none in its range, so one that leaves meanwhile misleads nothing.
 */
async function bisect(
  index: Connection,
  wallet: Wallet,
  all: readonly Nft[],
  allMissing: number,
): Promise<readonly Nft[] | undefined> {
  let countsLeft = Math.min(MOST_COUNTS, all.length / NFTS_PER_COUNT);

  async function missingFrom(nfts: readonly Nft[]): Promise<number | undefined> {
    const [highest, lowest] = [nfts[0]?.id, nfts.at(-1)?.id];
    if (!highest || !lowest || --countsLeft < 0) return undefined;
    return nfts.length - (await countAssets(index, wallet, { lowest, highest }));
  }

  async function keep(nfts: readonly Nft[], missing: number): Promise<readonly Nft[] | undefined> {
    if (missing === 0) return nfts;
    if (missing < 0) return undefined;
    if (missing >= nfts.length) return (await missingFrom(nfts)) === nfts.length ? [] : undefined;
    const newer = nfts.slice(0, nfts.length >> 1);
    const fromNewer = await missingFrom(newer);
    if (fromNewer === undefined) return undefined;
    const first = await keep(newer, fromNewer);
    const second = first && (await keep(nfts.slice(newer.length), missing - fromNewer));
    return second && first.concat(second);
  }
  return keep(all, allMissing);
}

/** `nfts` without those that have left, given that `count` remain. Undefined if they are not found. */
export async function dropDeparted(
  index: Connection,
  wallet: Wallet,
  nfts: readonly Nft[],
  count: number,
): Promise<readonly Nft[] | undefined> {
  if (nfts.length <= count) return nfts.length === count ? nfts : undefined;
  if (count === 0) return [];
  const { collection, owner: sender } = wallet;
  // Only a short cut: burns are not among the transfers, and some hosts list none or time out.
  const sent = new Set(
    await getSentAssets(index, { collection, sender, transfers: nfts.length - count }).catch(
      () => [],
    ),
  );
  const unsent = nfts.filter(({ id }) => !sent.has(id));
  return bisect(index, wallet, unsent, unsent.length - count);
}
