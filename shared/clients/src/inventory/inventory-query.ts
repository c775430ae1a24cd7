import type { GameCollection } from '@bananas/domain/nfts/template-ids';
import type { UseQueryOptions } from '@tanstack/react-query';
import type { Connection } from '../connection';
import { loadInventory, type Inventory } from './load-inventory';
import { inventoryKey } from './shared-cache';
import { readStored, store } from './stored-inventory';

export type { Inventory };

const REFRESH_MS = 60_000;

/**
 * The first load fills in page by page. A later one keeps the old list until it has the new one.
 * The device's copy from an earlier visit is shown only once the index has confirmed it.
 */
export function inventoryQuery(
  index: Connection,
  { collection, templates }: GameCollection,
  owner: string,
): UseQueryOptions<Inventory> {
  return {
    queryKey: inventoryKey(collection, owner),
    queryFn: async ({ client, queryKey, signal }) => {
      const wallet = { collection, templates, owner };
      const known = client.getQueryData<Inventory>(queryKey);
      const stored = known?.whole ? undefined : await readStored(index, wallet);
      const onPart = (part: Inventory): void => {
        if (!signal.aborted) client.setQueryData(queryKey, part);
      };
      const inventory = await loadInventory({ ...index, signal }, wallet, known, onPart, stored);
      const { nfts, fingerprint } = inventory;
      if (fingerprint && inventory !== known && fingerprint !== stored?.fingerprint) {
        void store(index, wallet, { nfts, fingerprint });
      }
      return inventory;
    },
    staleTime: ({ state }) => (state.data?.whole ? REFRESH_MS : 0),
    refetchInterval: REFRESH_MS,
    gcTime: 5 * 60_000,
    // The connection has already retried each host.
    retry: false,
    structuralSharing: false,
  };
}
