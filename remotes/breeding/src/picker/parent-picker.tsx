import { formatCount } from '@bananas/domain/text/format-count';
import { linkTo } from '@bananas/domain/text/link-to';
import { getConfig, Link, useSearchState } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { useIsWide } from '@bananas/ui/layout/use-is-wide';
import { NftFilters, readNftQuery } from '@bananas/ui/nfts/nft-filters';
import { Stack } from '@bananas/ui/layout/layout';
import { NftCard } from '@bananas/ui/nfts/nft-card';
import { ListFailure } from '@bananas/ui/feedback/list-failure';
import { EmptyState, ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import { VirtualGrid } from '@bananas/ui/lists/virtual-grid';
import { type ReactNode, useMemo } from 'react';
import { BreedPanel } from './breed-panel';
import { findParents, SORTS, toggleParent } from './find-parents';
import styles from './parent-picker.module.css';
import { useParents } from './use-parents';

const FILTER_LABELS = {
  tabs: 'Filter parents by rarity',
  search: 'Search name or #ID',
  sort: 'Sort',
};

/** It lives in the address, so that a reload, Back and "See all" keep it. */
const FIRST_VIEW = { parents: '', rarity: 'all', search: '', sort: 'newest' };

interface ParentPickerProps {
  account: string;
  /** Whether to show only the first rows. */
  preview: boolean;
}

export function ParentPicker({ account, preview }: ParentPickerProps): ReactNode {
  const { groups, inventory } = useParents(account);
  const [view, setView, search] = useSearchState(FIRST_VIEW);
  const query = useMemo(
    () =>
      readNftQuery({ rarity: view.rarity, search: view.search, sort: view.sort }, SORTS, 'newest'),
    [view.rarity, view.search, view.sort],
  );
  const chosenIds = [...new Set(view.parents.split(','))].slice(0, 2);
  const docked = !useIsWide() && !preview;
  const found = useMemo(() => findParents(groups, query), [groups, query]);
  // Looked up each time, so that a parent that has left the wallet leaves the pair too.
  const chosen = chosenIds.flatMap((id) => groups.all.find((parent) => parent.id === id) ?? []);

  const { data, error, isFetching, refetch } = inventory;
  const failure = error && !isFetching && `Failed to load inventory: ${error.message}`;
  const retry = (): void => void refetch();
  if (groups.all.length === 0 && !data?.whole) {
    if (failure) return <ErrorState title={failure} onRetry={retry} />;
    return <LoadingState>Loading your bananas…</LoadingState>;
  }
  if (groups.all.length === 0) {
    return (
      <EmptyState title="No parents in this wallet">Breeding takes two Banana Parents.</EmptyState>
    );
  }

  const pair = chosen.map(({ id }) => id);
  const counts = Object.entries(groups).map(([tab, parents]) => [tab, parents.length]);
  const { ipfsGateways, links } = getConfig();
  const more = (
    <Link className={buttonClass({ variant: 'secondary', wide: true })} to={`/breed${search}`}>
      {`See all ${formatCount(groups.all.length)}${data?.whole ? '' : '+'} parents`}
    </Link>
  );
  return (
    <div className={styles.picker} data-docked={docked}>
      <Stack gap={3}>
        <NftFilters
          labels={FILTER_LABELS}
          sorts={SORTS}
          counts={Object.fromEntries(counts)}
          query={query}
          onChange={(changed) => setView({ ...changed })}
        />
        {failure && (
          <ListFailure whole={data?.whole ?? false} onRetry={retry}>
            {failure}
          </ListFailure>
        )}
        {found.length === 0 ? (
          <EmptyState title="No parents match">Try another rarity, name or id.</EmptyState>
        ) : (
          <VirtualGrid
            label="Your parents"
            items={found}
            getKey={({ id }) => id}
            rowHeight={230}
            minColumnWidth={120}
            firstRows={preview ? { count: 6, more } : undefined}
            renderItem={({ id, name, mint, rarity, media }) => (
              <NftCard
                {...{ id, name, mint, rarity, media }}
                gateways={ipfsGateways}
                marketUrl={linkTo(links.asset, id)}
                selected={pair.includes(id)}
                onSelect={() => setView({ parents: toggleParent(pair, id).join() })}
              />
            )}
          />
        )}
        {!data?.whole && !failure && <output>Loading your bananas… more are on their way.</output>}
      </Stack>
      <BreedPanel parents={chosen} docked={docked} />
    </div>
  );
}
