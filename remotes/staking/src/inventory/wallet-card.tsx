import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { formatDuration } from '@bananas/domain/text/format-time';
import { linkTo } from '@bananas/domain/text/link-to';
import { getConfig } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { NftCard } from '@bananas/ui/nfts/nft-card';
import type { ReactNode } from 'react';
import { PERIOD_SECONDS, periodIndex, PERIODS, type Stakeable } from '../../contract/staking-rules';
import { SelectBox } from '../lists/select-box';
import { ratesOnceStaked } from '../stakes/active-stake';
import type { UnstakedNft } from './unstaked-nfts';
import styles from './wallet-card.module.css';

interface WalletCardProps extends UnstakedNft {
  /** Undefined until the server has said how long it was staked before. */
  age: number | undefined;
  power: number;
  selected: boolean;
  onSelect: () => void;
  onStake: (nft: Stakeable) => void;
}

function describeAge(age: number): string {
  const period = periodIndex(age);
  if (period === PERIODS) return 'Earns no more';
  return `M${period + 1} · halves in ${formatDuration(PERIOD_SECONDS - (age % PERIOD_SECONDS))}`;
}

export function WalletCard(props: WalletCardProps): ReactNode {
  const { nft, kind, rarity, age, power, selected, onSelect, onStake } = props;
  const { ipfsGateways, links } = getConfig();
  const rates = rarity && age !== undefined && ratesOnceStaked({ kind, rarity, age }, power);
  return (
    <NftCard
      name={nft.name}
      id={nft.id}
      mint={nft.mint}
      rarity={rarity}
      media={nft.media}
      gateways={ipfsGateways}
      marketUrl={linkTo(links.asset, nft.id)}
      corner={rarity && <SelectBox nftId={nft.id} checked={selected} onChange={onSelect} />}
    >
      {age !== undefined && age > 0 && <p className={styles.age}>{describeAge(age)}</p>}
      {rarity ? (
        <Button size="small" className={styles.stake} onClick={() => onStake({ kind, rarity })}>
          Stake <span className="visually-hidden">{`#${nft.id} for `}</span>
          <span className={styles.rates}>
            <span>{rates ? `${formatEstimate(rates.perDay)}/day` : '…/day'}</span>{' '}
            <span>{rates ? `${formatEstimate(rates.perHour)}/h` : '…/h'}</span>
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
