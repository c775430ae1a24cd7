import { inventoryQuery } from '@bananas/clients/inventory/inventory-query';
import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { withChanges } from '@bananas/clients/inventory/with-changes';
import type { Nft } from '@bananas/clients/nft-index/nft';
import { FOLLOWS_HOLDINGS, getConfig, useHoldingChanges } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { describeLoad, type Load } from '../panel/load';
import { nftIndex } from './nft-index';

export interface Holdings extends Load {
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

  const nfts = useMemo(
    () => withChanges(data?.nfts ?? [], account, changes, config.templates, templates),
    [data, account, changes, config, templates],
  );
  return { nfts, ...describeLoad('inventory', query, data?.whole ?? false) };
}
