import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { rulesQuery } from '@bananas/clients/rules-query';
import { formatCount } from '@bananas/domain/text/format-count';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { LAND_DAILY_REWARDS } from '../../contract/staking-rules';
import { LAND_NAMES } from '@bananas/domain/nfts/templates';
import { callFunction, getConfig } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { NftCard } from '@bananas/ui/nfts/nft-card';
import { Notice } from '@bananas/ui/feedback/notice';
import { Skeleton } from '@bananas/ui/feedback/skeleton';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { nftIndex } from '../inventory/nft-index';
import styles from './land-cards.module.css';

export function LandCards(): ReactNode {
  const config = getConfig();
  const ruled = useQuery(rulesQuery(callFunction)).data?.templates.land;
  // The config's ids nearly always are the ones, so the pictures need not wait for the rules.
  const land = ruled ?? config.templates.land;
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
                  <strong>{formatCount(LAND_DAILY_REWARDS[rarity])} BAN a day</strong> in its first
                  30 days staked
                  <br />
                  Template {ruled?.[rarity] ?? '…'}
                </p>
              </NftCard>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
