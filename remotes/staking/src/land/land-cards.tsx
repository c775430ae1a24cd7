import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { formatCount } from '@bananas/domain/format-count';
import { RARITIES } from '@bananas/domain/rarity';
import { LAND_DAILY_REWARDS } from '@bananas/domain/staking-rules';
import { LAND_NAMES } from '@bananas/domain/templates';
import { getConfig } from '@bananas/host';
import { Button } from '@bananas/ui/button';
import { NftCard } from '@bananas/ui/nft-card';
import { Notice } from '@bananas/ui/notice';
import { Skeleton } from '@bananas/ui/skeleton';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { nftIndex } from '../inventory/nft-index';
import styles from './land-cards.module.css';

export function LandCards(): ReactNode {
  const config = getConfig();
  const { land } = config.templates;
  const templates = useQuery(templatesQuery(nftIndex(), config, Object.values(land)));
  return (
    <>
      {templates.error && (
        <Notice
          tone="warning"
          action={
            <Button size="small" onClick={() => void templates.refetch()}>
              Retry
            </Button>
          }
        >
          Failed to load the pictures: {templates.error.message}
        </Notice>
      )}
      <ul className={styles.cards} aria-label="Land templates">
        {RARITIES.map((rarity) => (
          <li key={rarity}>
            {templates.isPending ? (
              <Skeleton aspectRatio="3 / 5" height="auto" />
            ) : (
              <NftCard
                name={LAND_NAMES[rarity]}
                rarity={rarity}
                media={templates.data?.find(({ id }) => id === land[rarity])?.media ?? {}}
                gateways={config.ipfsGateways}
              >
                <p>
                  <strong>{formatCount(LAND_DAILY_REWARDS[rarity])} BAN a day</strong>
                  <br />
                  Template {land[rarity]}
                </p>
              </NftCard>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
