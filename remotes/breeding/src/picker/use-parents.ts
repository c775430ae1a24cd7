import { type Inventory, inventoryQuery } from '@bananas/clients/inventory/inventory-query';
import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { withChanges } from '@bananas/clients/inventory/with-changes';
import { withRules } from '@bananas/clients/inventory/with-rules';
import { FOLLOWS_HOLDINGS, getConfig, useHoldingChanges } from '@bananas/host';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { index } from '../chain/connections';
import { useRules } from '../rules/use-rules';
import { type ParentGroups, groupParents } from './find-parents';

export function useParents(account: string): {
  groups: ParentGroups;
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
  const rules = useRules().data;
  const nfts = inventory.data?.nfts;
  const groups = useMemo(() => {
    const held = withChanges(nfts ?? [], account, changes, config.templates, templates);
    return groupParents(withRules(held, config.templates, rules));
  }, [nfts, account, changes, config, templates, rules]);
  return { groups, inventory };
}
