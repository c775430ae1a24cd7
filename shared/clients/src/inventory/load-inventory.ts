import type { Connection } from '../connection';
import {
  assetPages,
  getLatestArrivals,
  getNewestAssets,
  type AssetFilter,
} from '../nft-index/assets';
import type { Nft } from '../nft-index/nft';
import { getFingerprint, isSameFingerprint, type Fingerprint } from './fingerprint';

const SMALL_PAGE = 24;
const PAGE_SIZE = 500;

export interface Inventory {
  /** Every unburned NFT of the collection that has been read, newest first. */
  nfts: readonly Nft[];
  /** False while pages are still to come, and after a load that failed part-way. */
  whole: boolean;
  /** While the index still answers this, `nfts` need not be read again. */
  fingerprint?: Fingerprint | undefined;
}

function newestFirst({ id: a }: Nft, { id: b }: Nft): number {
  return b.length - a.length || (a < b ? 1 : -1);
}

/** `nfts` and all that arrived after `block`, unless that is more than a small page. */
async function withArrivals(
  index: Connection,
  wallet: AssetFilter,
  nfts: readonly Nft[],
  block: number,
): Promise<Nft[] | undefined> {
  const arrivals = await getLatestArrivals(index, wallet, SMALL_PAGE);
  if (arrivals.every((arrival) => arrival.block > block)) return undefined;
  const all = [...nfts, ...arrivals.map(({ nft }) => nft)];
  return [...new Map(all.map((nft) => [nft.id, nft])).values()].sort(newestFirst);
}

/** Reads no more than `known` lacks. Until there is a whole list, `onPart` gets each longer one. */
export async function loadInventory(
  index: Connection,
  wallet: AssetFilter,
  known: Inventory | undefined,
  onPart: (part: Inventory) => void,
): Promise<Inventory> {
  const preview = async (): Promise<void> =>
    onPart({ nfts: await getNewestAssets(index, wallet, { limit: SMALL_PAGE }), whole: false });
  // Taken before the pages, so that a move during the load is noticed at the next refresh.
  const asked = getFingerprint(index, wallet);
  await Promise.allSettled([asked, known ?? preview()]);
  const fingerprint = await asked;

  const unchanged = known?.fingerprint && isSameFingerprint(known.fingerprint, fingerprint);
  if (known?.whole && known.fingerprint) {
    if (unchanged) return known;
    const nfts = await withArrivals(index, wallet, known.nfts, known.fingerprint.latestBlock);
    // Had any left meanwhile, this list would be longer than the count.
    if (nfts?.length === fingerprint.count) return { nfts, whole: true, fingerprint };
  }

  let nfts = unchanged ? known.nfts : [];
  const paging = { pageSize: PAGE_SIZE, below: nfts.at(-1)?.id };
  for await (const page of assetPages(index, wallet, paging)) {
    nfts = nfts.concat(page);
    if (!known?.whole) onPart({ nfts, whole: false, fingerprint });
  }
  // Pages from a host that lags do not match the count, and must not be trusted for good.
  const matches = nfts.length === fingerprint.count;
  return { nfts, whole: true, fingerprint: matches ? fingerprint : undefined };
}
