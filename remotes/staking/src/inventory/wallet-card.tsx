import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { formatCount } from '@bananas/domain/text/format-count';
import { formatDuration } from '@bananas/domain/text/format-time';
import { linkTo } from '@bananas/domain/text/link-to';
import { getConfig } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { NftCard } from '@bananas/ui/nfts/nft-card';
import { type ReactNode, useMemo } from 'react';
import { PERIOD_SECONDS, periodIndex, PERIODS } from '../../contract/staking-rules';
import { SelectBox } from '../lists/select-box';
import type { Rates } from '../stakes/active-stake';
import { ratesOnceStaked } from '../stakes/totals';
import type { Ages, Stack } from './unstaked-nfts';
import styles from './wallet-card.module.css';

interface WalletCardProps {
  stack: Stack;
  ages: Ages;
  power: number;
  disabled: boolean;
  selected: boolean;
  onSelect: () => void;
  onStake: () => void;
}

function describeAge(age: number): string {
  const period = periodIndex(age);
  if (period === PERIODS) return 'Earns no more';
  return `M${period + 1} · halves in ${formatDuration(PERIOD_SECONDS - (age % PERIOD_SECONDS))}`;
}

/** Of the whole stack, staked now. Undefined until the server has told each NFT's staked time. */
function ratesOf(stack: Stack, ages: Ages, power: number): Rates | undefined {
  const aged = stack.flatMap(({ nft, kind, rarity }) => {
    const age = ages.get(nft.id);
    return rarity && age !== undefined ? { kind, rarity, age } : [];
  });
  return aged.length < stack.length ? undefined : ratesOnceStaked(aged, power);
}

export function WalletCard(props: WalletCardProps): ReactNode {
  const { stack, ages, power, disabled, selected, onSelect, onStake } = props;
  const [{ nft, rarity }] = stack;
  const { ipfsGateways, links } = getConfig();
  const rates = useMemo(() => ratesOf(stack, ages, power), [stack, ages, power]);
  const count = stack.length > 1 ? formatCount(stack.length) : undefined;
  const age = count ? undefined : ages.get(nft.id);
  const own = !count && { id: nft.id, mint: nft.mint, marketUrl: linkTo(links.asset, nft.id) };
  return (
    <NftCard
      {...own}
      name={nft.name}
      count={stack.length}
      rarity={rarity}
      media={nft.media}
      gateways={ipfsGateways}
      corner={
        rarity && (
          <SelectBox
            name={count ? `${count} of ${nft.name}` : `#${nft.id}`}
            checked={selected}
            onChange={onSelect}
          />
        )
      }
    >
      {age !== undefined && age > 0 && <p className={styles.age}>{describeAge(age)}</p>}
      {rarity ? (
        <Button size="small" className={styles.stake} disabled={disabled} onClick={onStake}>
          {count ? `Stake ${count}` : 'Stake'}{' '}
          <span className="visually-hidden">{`${count ? `of ${nft.name}` : `#${nft.id}`} for `}</span>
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
