import { type Inventory, inventoryQuery } from '@bananas/clients/inventory/inventory-query';
import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { withChanges } from '@bananas/clients/inventory/with-changes';
import { FOLLOWS_HOLDINGS, getConfig, useHoldingChanges } from '@bananas/host';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { index } from '../connections';
import { type ParentShelves, shelveParents } from './find-parents';

export function useParents(account: string): {
  shelves: ParentShelves;
  inventory: UseQueryResult<Inventory>;
} {
  const config = getConfig();
  const changes = useHoldingChanges();
  const inventory = useQuery({
    ...inventoryQuery(index(), config, account),
    meta: FOLLOWS_HOLDINGS,
  });
  const gainedTemplates = changes.gained.map(({ templateId }) => templateId);
  const { data: templates } = useQuery(templatesQuery(index(), config, gainedTemplates));
  const nfts = inventory.data?.nfts;
  const shelves = useMemo(
    () => shelveParents(withChanges(nfts ?? [], account, changes, config.templates, templates)),
    [nfts, account, changes, config, templates],
  );
  return { shelves, inventory };
}
