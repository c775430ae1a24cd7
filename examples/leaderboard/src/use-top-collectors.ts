import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { queryIndex } from 'bananas/clients/nft-index/query-index';
import { getConfig } from 'bananas/host';
import * as v from 'valibot';

const PLACES = 20;

const Holders = v.array(
  v.object({ account: v.string(), assets: v.pipe(v.string(), v.digits(), v.transform(Number)) }),
);

export interface Collector {
  /** Collectors with equally many NFTs share a rank. */
  rank: number;
  account: string;
  assets: number;
}

/** The accounts that hold the most NFTs of the collection. The index lists them in that order. */
export function useTopCollectors(): UseQueryResult<Collector[]> {
  return useQuery({
    queryKey: ['leaderboard', 'top'],
    queryFn: async ({ signal }) => {
      const { indexHosts: hosts, collection } = getConfig();
      const query = { collection_name: collection, limit: PLACES };
      const holders = await queryIndex({ hosts, signal }, 'accounts', query, Holders);
      return holders.map((holder) => ({
        ...holder,
        rank: 1 + holders.findIndex(({ assets }) => assets === holder.assets),
      }));
    },
    // The client has already tried every host.
    retry: false,
  });
}
