import type { GameCollection } from '@bananas/domain/template-ids';
import type { UseQueryOptions } from '@tanstack/react-query';
import type { Connection } from '../connection';
import { loadInventory, type Inventory } from './load-inventory';

export type { Inventory };

/** Remotes of different releases share one cache entry: raise this when `Inventory` changes shape. */
const FORMAT = 1;
const REFRESH_MS = 60_000;

/** The first load fills in page by page. A later one keeps the old list until it has the new one. */
export function inventoryQuery(
  index: Connection,
  { collection, templates }: GameCollection,
  owner: string,
): UseQueryOptions<Inventory> {
  return {
    queryKey: ['inventory', FORMAT, collection, owner],
    queryFn: ({ client, queryKey, signal }) =>
      loadInventory(
        { ...index, signal },
        { collection, templates, owner },
        client.getQueryData(queryKey),
        (part) => client.setQueryData(queryKey, part),
      ),
    staleTime: ({ state }) => (state.data?.whole ? REFRESH_MS : 0),
    refetchInterval: REFRESH_MS,
    gcTime: 5 * 60_000,
    // The connection has already retried each host.
    retry: false,
    structuralSharing: false,
  };
}
