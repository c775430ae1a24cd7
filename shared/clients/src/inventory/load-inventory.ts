import type { Connection } from '../connection';
import { assetPages, getNewestAssets } from '../nft-index/assets';
import type { Nft } from '../nft-index/nft';
import { catchUp } from './catch-up';
import type { Wallet } from './drop-departed';
import {
  getFingerprint,
  isCurrent,
  isSameFingerprint,
  type Fingerprint,
  type Snapshot,
} from './fingerprint';
import { giveHeadStart, LONG_LIST } from './head-start';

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

/**
 * Reads no more than `known` and `stored` lack. `known` is on screen and `stored` is not, so until
 * `known` is a whole list, `onPart` gets each longer one that the index has given.
 */
export async function loadInventory(
  index: Connection,
  wallet: Wallet,
  known: Inventory | undefined,
  onPart: (part: Inventory) => void,
  stored?: Snapshot,
): Promise<Inventory> {
  const earlier =
    known?.whole && known.fingerprint ? { ...known, fingerprint: known.fingerprint } : stored;
  if (earlier && (await isCurrent(index, wallet, earlier))) {
    if (!known && earlier.nfts.length > LONG_LIST) {
      // The oldest too, since those are the first cards for staking when the newest are staked.
      const ends = [...earlier.nfts.slice(0, SMALL_PAGE), ...earlier.nfts.slice(-2 * SMALL_PAGE)];
      onPart({ nfts: ends, whole: false });
      await giveHeadStart(earlier.nfts.length);
    }
    return known?.nfts === earlier.nfts ? known : { ...earlier, whole: true };
  }

  const preview = async (): Promise<void> =>
    onPart({ nfts: await getNewestAssets(index, wallet, { limit: SMALL_PAGE }), whole: false });
  // Taken before the pages, so that a transfer during the load is noticed at the next refresh.
  const asked = getFingerprint(index, wallet);
  await Promise.allSettled([asked, known ?? preview()]);
  const fingerprint = await asked;
  if (!known) await giveHeadStart(fingerprint.count);

  const caughtUp = earlier && (await catchUp(index, wallet, earlier, fingerprint));
  if (caughtUp) return { nfts: caughtUp, whole: true, fingerprint };

  const brokeOff = known?.whole === false && known.fingerprint;
  let nfts = brokeOff && isSameFingerprint(brokeOff, fingerprint) ? known.nfts : [];
  const paging = { pageSize: PAGE_SIZE, below: nfts.at(-1)?.id };
  for await (const page of assetPages(index, wallet, paging)) {
    nfts = nfts.concat(page);
    if (!known?.whole) onPart({ nfts, whole: false, fingerprint });
  }
  // Pages from a host that lags do not match the fingerprint, and must not be trusted for good.
  const matches =
    nfts.length === fingerprint.count &&
    (nfts.length === 0 || nfts.some(({ id }) => id === fingerprint.latestId));
  return { nfts, whole: true, fingerprint: matches ? fingerprint : undefined };
}
