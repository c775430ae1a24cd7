import { withRules } from '@bananas/clients/inventory/with-rules';
import { loggedConnection } from '@bananas/clients/logged-connection';
import { getNewestAssets } from '@bananas/clients/nft-index/assets';
import type { Nft } from '@bananas/clients/nft-index/nft';
import { rulesQuery } from '@bananas/clients/rules-query';
import { GALLERY_HIDDEN_TEMPLATE } from '@bananas/domain/nfts/templates';
import { callFunction, FOLLOWS_HOLDINGS, getConfig, performanceLog } from '@bananas/host';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const GALLERY_SIZE = 12;

export function useRecentMints(): UseQueryResult<readonly Nft[]> {
  const { indexHosts, collection, templates } = getConfig();
  const index = loggedConnection('index', indexHosts, performanceLog);
  const rules = useQuery(rulesQuery(callFunction)).data;
  return useQuery({
    queryKey: ['showcase', 'recent-mints'],
    queryFn: ({ signal }) =>
      getNewestAssets(
        { ...index, signal },
        { collection, templates },
        { limit: GALLERY_SIZE, hideTemplate: GALLERY_HIDDEN_TEMPLATE },
      ),
    select: (mints) => withRules(mints, templates, rules),
    meta: FOLLOWS_HOLDINGS,
    // The client has already retried, on every host.
    retry: false,
  });
}
