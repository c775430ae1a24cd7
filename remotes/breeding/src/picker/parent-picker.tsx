import { getConfig } from '@bananas/host';
import { Stack } from '@bananas/ui/layout';
import { NftCard } from '@bananas/ui/nft-card';
import { ListFailure } from '@bananas/ui/list-failure';
import { EmptyState, ErrorState, LoadingState } from '@bananas/ui/states';
import { VirtualGrid, type VirtualGridHandle } from '@bananas/ui/virtual-grid';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { BreedPanel } from './breed-panel';
import { findParents, type ParentQuery, toggleParent } from './find-parents';
import { ParentFilters } from './parent-filters';
import styles from './parent-picker.module.css';
import { useParents } from './use-parents';

export function ParentPicker({ account }: { account: string }): ReactNode {
  const { shelves, inventory } = useParents(account);
  const [query, setQuery] = useState<ParentQuery>({ rarity: 'all', search: '', sort: 'newest' });
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const grid = useRef<VirtualGridHandle>(null);
  const found = useMemo(() => findParents(shelves, query), [shelves, query]);
  // Looked up each time, so that a parent that has left the wallet leaves the pair too.
  const chosen = chosenIds.flatMap((id) => shelves.all.find((parent) => parent.id === id) ?? []);

  function changeQuery(next: ParentQuery): void {
    grid.current?.scrollToIndex(0);
    setQuery(next);
  }

  const { data, error, isFetching, refetch } = inventory;
  const failure = error && !isFetching && `Failed to load inventory: ${error.message}`;
  const retry = (): void => void refetch();
  if (shelves.all.length === 0 && !data?.whole) {
    if (failure) return <ErrorState title={failure} onRetry={retry} />;
    return <LoadingState>Loading your bananas…</LoadingState>;
  }
  if (shelves.all.length === 0) {
    return (
      <EmptyState title="No parents in this wallet">Breeding takes two Banana Parents.</EmptyState>
    );
  }

  return (
    <div className={styles.picker}>
      <Stack gap={3}>
        <ParentFilters shelves={shelves} query={query} onChange={changeQuery} />
        {failure && (
          <ListFailure whole={data?.whole ?? false} onRetry={retry}>
            {failure}
          </ListFailure>
        )}
        {found.length === 0 ? (
          <EmptyState title="No parents match">Try another rarity, name or id.</EmptyState>
        ) : (
          <VirtualGrid
            ref={grid}
            label="Your parents"
            items={found}
            getKey={({ id }) => id}
            rowHeight={210}
            minColumnWidth={130}
            maxHeight={540}
            renderItem={({ id, name, rarity, media }) => (
              <NftCard
                {...{ id, name, rarity, media }}
                gateways={getConfig().ipfsGateways}
                selected={chosenIds.includes(id)}
                onSelect={() =>
                  setChosenIds(
                    toggleParent(
                      chosen.map((parent) => parent.id),
                      id,
                    ),
                  )
                }
              />
            )}
          />
        )}
        {!data?.whole && !failure && <output>Loading your bananas… more are on their way.</output>}
      </Stack>
      <BreedPanel parents={chosen} />
    </div>
  );
}
