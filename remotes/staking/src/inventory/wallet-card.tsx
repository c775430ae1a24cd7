import { formatEstimate } from '@bananas/domain/format-estimate';
import type { Stakeable } from '@bananas/domain/staking-rules';
import { getConfig } from '@bananas/host';
import { Button } from '@bananas/ui/button';
import { NftCard } from '@bananas/ui/nft-card';
import type { ReactNode } from 'react';
import { ratesIn } from '../stakes/active-stake';
import type { UnstakedNft } from './unstaked-nfts';
import styles from './wallet-card.module.css';

interface WalletCardProps extends UnstakedNft {
  power: number;
  onStake: (nft: Stakeable) => void;
}

export function WalletCard({ nft, kind, rarity, power, onStake }: WalletCardProps): ReactNode {
  const rates = rarity && ratesIn({ kind, rarity }, 0, power);
  return (
    <NftCard
      name={nft.name}
      id={nft.id}
      rarity={rarity}
      media={nft.media}
      gateways={getConfig().ipfsGateways}
    >
      {rates ? (
        <Button size="small" className={styles.stake} onClick={() => onStake({ kind, rarity })}>
          Stake <span className="visually-hidden">#{nft.id} for </span>
          <span className={styles.rates}>
            <span>{formatEstimate(rates.perDay)}/day</span>{' '}
            <span>{formatEstimate(rates.perHour)}/h</span>
          </span>
        </Button>
      ) : (
        <Button size="small" className={styles.stake} disabled>
          Not stakeable <span className={styles.rates}>Invalid rarity</span>
        </Button>
      )}
    </NftCard>
  );
}
