import { inventoryQuery } from '@bananas/clients/inventory/inventory-query';
import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { withChanges } from '@bananas/clients/inventory/with-changes';
import { withRules } from '@bananas/clients/inventory/with-rules';
import type { Nft } from '@bananas/clients/nft-index/nft';
import { rulesQuery } from '@bananas/clients/rules-query';
import { callFunction, FOLLOWS_HOLDINGS, getConfig, useHoldingChanges } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { describeLoad, type LoadState } from '../lists/load-state';
import { nftIndex } from './nft-index';

export interface Holdings extends LoadState {
  nfts: readonly Nft[];
}

export function useInventory(account: string): Holdings {
  const config = getConfig();
  const changes = useHoldingChanges();
  const gained = changes.gained.map(({ templateId }) => templateId);
  const { data: templates } = useQuery(templatesQuery(nftIndex(), config, gained));
  const query = useQuery({
    ...inventoryQuery(nftIndex(), config, account),
    meta: FOLLOWS_HOLDINGS,
  });
  const { data } = query;
  const rules = useQuery(rulesQuery(callFunction)).data;

  const nfts = useMemo(() => {
    const held = withChanges(data?.nfts ?? [], account, changes, config.templates, templates);
    return withRules(held, config.templates, rules);
  }, [data, account, changes, config, templates, rules]);
  return { nfts, ...describeLoad('inventory', query, data?.whole ?? false) };
}
