import type { UseQueryOptions } from '@tanstack/react-query';
import type { Connection } from '../connection';
import { assetPages, getInventoryFingerprint, getNewestAssets } from '../nft-index/assets';
import type { Nft } from '../nft-index/nft';

/** Remotes of different releases share one cache entry: raise this when `Inventory` changes shape. */
const FORMAT = 1;
const PREVIEW_SIZE = 24;
const PAGE_SIZE = 500;
const REFRESH_MS = 60_000;

export interface Inventory {
  /** Every unburned NFT of the collection that has been read, newest first. */
  nfts: readonly Nft[];
  /** False while pages are still to come, and after a load that failed part-way. */
  whole: boolean;
  /** While the index still answers this, `nfts` need not be read again. */
  fingerprint?: string;
}

type Wallet = { collection: string; owner: string };

async function loadInventory(
  index: Connection,
  wallet: Wallet,
  known: Inventory | undefined,
  showPart: (nfts: readonly Nft[]) => void,
): Promise<Inventory> {
  // Taken before the pages, so that a move during the load is noticed at the next refresh.
  const [fingerprint] = await Promise.all([
    getInventoryFingerprint(index, wallet),
    known ?? getNewestAssets(index, wallet, { limit: PREVIEW_SIZE }).then(showPart),
  ]);
  if (fingerprint === known?.fingerprint) return known;

  let nfts: readonly Nft[] = [];
  for await (const page of assetPages(index, wallet, { pageSize: PAGE_SIZE })) {
    nfts = nfts.concat(page);
    if (!known?.whole && nfts.length > (known?.nfts.length ?? 0)) showPart(nfts);
  }
  return { nfts, whole: true, fingerprint };
}

/** The first load fills in page by page. A later one keeps the old list until it has the new one. */
export function inventoryQuery(
  index: Connection,
  collection: string,
  owner: string,
): UseQueryOptions<Inventory> {
  return {
    queryKey: ['inventory', FORMAT, collection, owner],
    queryFn: ({ client, queryKey, signal }) =>
      loadInventory(
        { ...index, signal },
        { collection, owner },
        client.getQueryData(queryKey),
        (nfts) => client.setQueryData<Inventory>(queryKey, { nfts, whole: false }),
      ),
    staleTime: ({ state }) => (state.data?.whole ? REFRESH_MS : 0),
    refetchInterval: REFRESH_MS,
    gcTime: 5 * 60_000,
    // The connection has already retried each host.
    retry: false,
    structuralSharing: false,
  };
}
