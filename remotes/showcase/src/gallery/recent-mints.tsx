import { linkTo } from '@bananas/domain/text/link-to';
import { getConfig } from '@bananas/host';
import { Card } from '@bananas/ui/layout/card';
import { NftCard } from '@bananas/ui/nfts/nft-card';
import { Skeleton } from '@bananas/ui/feedback/skeleton';
import { EmptyState, ErrorState } from '@bananas/ui/feedback/states';
import type { ReactNode } from 'react';
import styles from './gallery.module.css';
import { GALLERY_SIZE, useRecentMints } from './use-recent-mints';

export function RecentMints(): ReactNode {
  const { data: mints, error, refetch } = useRecentMints();
  const { ipfsGateways, links } = getConfig();

  if (!mints && error) {
    return (
      <Card>
        <ErrorState title="The gallery could not be loaded" onRetry={() => void refetch()}>
          {error.message}
        </ErrorState>
      </Card>
    );
  }
  if (mints?.length === 0) {
    return (
      <Card>
        <EmptyState title="Nothing has been minted yet">
          The first bananas will hang here.
        </EmptyState>
      </Card>
    );
  }
  return (
    <ul className={styles.grid} aria-label="Recent mints" aria-busy={!mints}>
      {mints
        ? mints.map(({ id, name, mint, role, media }) => (
            <li key={id}>
              <NftCard
                id={id}
                name={name}
                mint={mint}
                rarity={role.rarity}
                media={media}
                gateways={ipfsGateways}
                href={linkTo(links.asset, id)}
              />
            </li>
          ))
        : Array.from({ length: GALLERY_SIZE }, (_, place) => (
            <li key={place}>
              <Skeleton />
            </li>
          ))}
    </ul>
  );
}
