import { inventoryQuery } from '@bananas/clients/inventory/inventory-query';
import { stackByTemplate } from '@bananas/clients/inventory/stack-by-template';
import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { withChanges } from '@bananas/clients/inventory/with-changes';
import { loggedConnection } from '@bananas/clients/logged-connection';
import { formatCount } from '@bananas/domain/text/format-count';
import { linkTo } from '@bananas/domain/text/link-to';
import { FOLLOWS_HOLDINGS, getConfig, performanceLog, useHoldingChanges } from '@bananas/host';
import { ListFailure } from '@bananas/ui/feedback/list-failure';
import { EmptyState, ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { VirtualGrid } from '@bananas/ui/lists/virtual-grid';
import { NftCard } from '@bananas/ui/nfts/nft-card';
import { useQuery } from '@tanstack/react-query';
import { LayoutGrid } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';

/** All that the account holds of the collection, whether or not the game has a use for it. */
export function HoldingsCard({ account }: { account: string }): ReactNode {
  const config = getConfig();
  const index = loggedConnection('index', config.indexHosts, performanceLog);
  const changes = useHoldingChanges();
  const gained = changes.gained.map(({ templateId }) => templateId);
  const { data: templates } = useQuery(templatesQuery(index, config, gained));
  const { data, error, isFetching, refetch } = useQuery({
    ...inventoryQuery(index, config, account),
    meta: FOLLOWS_HOLDINGS,
  });
  const nfts = useMemo(
    () => withChanges(data?.nfts ?? [], account, changes, config.templates, templates),
    [data, account, changes, config, templates],
  );
  const stacks = useMemo(
    () =>
      stackByTemplate(nfts, (nft) => nft).map((stack) => ({ nft: stack[0], count: stack.length })),
    [nfts],
  );

  const whole = data?.whole ?? false;
  const failure = error && !isFetching && `Failed to load inventory: ${error.message}`;
  const retry = (): void => void refetch();
  function status(): ReactNode {
    if (failure && !data) return <ErrorState title={failure} onRetry={retry} />;
    if (failure)
      return (
        <ListFailure whole={whole} onRetry={retry}>
          {failure}
        </ListFailure>
      );
    if (!whole) return <LoadingState>Loading your NFTs…</LoadingState>;
    return nfts.length === 0 && <EmptyState title="No NFTs of this collection yet" />;
  }

  return (
    <Card
      title="Your collection"
      icon={<LayoutGrid />}
      actions={whole && <strong>{`${formatCount(nfts.length)} in all`}</strong>}
    >
      {status()}
      {stacks.length > 0 && (
        <VirtualGrid
          label="Your collection"
          items={stacks}
          getKey={({ nft }) => nft.id}
          rowHeight={200}
          minColumnWidth={125}
          renderItem={({ nft: { id, name, mint, media, role }, count }) => (
            <NftCard
              {...{ name, media, count }}
              {...(count === 1 && { id, mint, marketUrl: linkTo(config.links.asset, id) })}
              rarity={role.rarity}
              gateways={config.ipfsGateways}
            />
          )}
        />
      )}
    </Card>
  );
}
