import type { Nft } from '@bananas/clients/nft-index/nft';
import { formatAmount } from '@bananas/domain/money/amount';
import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { formatDateTime, formatDuration } from '@bananas/domain/text/format-time';
import type { NftCaption } from '@bananas/domain/nfts/search-nfts';
import { linkTo } from '@bananas/domain/text/link-to';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { SelectBox } from '../lists/select-box';
import { WHY_IT_WAITS } from '../../contract/describe-results';
import { MIN_CLAIM } from '../../contract/staking-rules';
import { getConfig } from '@bananas/host';
import { RarityBadge } from '@bananas/ui/feedback/badge';
import { Button } from '@bananas/ui/controls/button';
import { NftImage } from '@bananas/ui/nfts/nft-image';
import { Hourglass, Lock, LockOpen } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { StartAction } from './stake-action';
import { pendingAt, periodAt, ratesIn, type ActiveStake } from './active-stake';
import { useServerNow } from './server-clock';
import type { StakeList } from './stake-list';
import styles from './stake-row.module.css';

const KIND_NAMES = { parent: 'Banana Parent', land: 'Banana Land' };

export type Looks = Pick<Nft, 'name' | 'media' | 'mint'>;

interface LiveProps extends Pick<StakeList, 'power' | 'powerNow' | 'clock'> {
  stake: ActiveStake;
  onAction: StartAction;
}

interface StakeRowProps extends LiveProps {
  /** Missing until its page of the inventory has loaded, and once it has left the wallet. */
  nft: Looks | undefined;
  selected: boolean;
  onSelect: () => void;
}

export function captionOf(
  { nftId, kind, rarity }: ActiveStake,
  nft: Looks | undefined,
): NftCaption {
  return { id: nftId, name: nft?.name ?? KIND_NAMES[kind], mint: nft?.mint, rarity };
}

export function StakeRow({ nft, selected, onSelect, ...live }: StakeRowProps): ReactNode {
  const { stake } = live;
  const { id, name, mint } = captionOf(stake, nft);
  const { ipfsGateways, links } = getConfig();
  return (
    <div className={styles.row} data-rarity={stake.rarity}>
      <div className={styles.picture}>
        <NftImage media={nft?.media ?? {}} gateways={ipfsGateways} alt="" />
      </div>
      <div className={styles.asset}>
        <span className={styles.name}>{name}</span>
        <SelectBox
          name={`#${id}`}
          checked={selected}
          disabled={stake.id === undefined}
          onChange={onSelect}
        />
        <div className={styles.numbers}>
          <RarityBadge rarity={stake.rarity} /> {mint && <small>{`Mint #${mint}`}</small>}{' '}
          <ExternalLink href={linkTo(links.asset, id)} aria-label={`View #${id} on the market`}>
            <small>{`#${id}`}</small>
          </ExternalLink>
        </div>
      </div>
      {stake.isWaiting ? <WaitingFigures /> : <LiveFigures {...live} />}
    </div>
  );
}

function WaitingFigures(): ReactNode {
  return (
    <>
      <dl className={styles.figures}>
        <div>
          <dt>Pending</dt>
          <dd>Not known yet</dd>
        </div>
      </dl>
      <p className={styles.waiting}>
        <Hourglass />
        <span>
          <strong>Not found in your wallet.</strong> {WHY_IT_WAITS}
        </span>
      </p>
    </>
  );
}

function LiveFigures({ stake, power, powerNow, clock, onAction }: LiveProps): ReactNode {
  const now = useServerNow(clock);
  const pending = pendingAt(stake, now, power);
  const period = periodAt(stake, now);
  const { perDay, perHour } = ratesIn(stake, period, powerNow);
  const locked = now < stake.unlockAt;
  const unlockTime = useMemo(() => formatDateTime(stake.unlockAt * 1000), [stake.unlockAt]);
  const confirmed = stake.id !== undefined;
  return (
    <>
      <dl className={styles.figures}>
        <div>
          <dt>Pending</dt>
          <dd className={styles.pending}>{formatAmount(pending, 4, 4)}</dd>
        </div>
        <div>
          <dt>{`Rate · M${period + 1}`}</dt>
          <dd>
            <span>{`${formatEstimate(perDay)}/day`}</span>{' '}
            <small>{`${formatEstimate(perHour, 4)}/h`}</small>
          </dd>
        </div>
      </dl>
      <p className={styles.lock}>
        {locked ? <Lock /> : <LockOpen />}
        <span>
          <strong>
            {locked ? `Unlocks in ${formatDuration(stake.unlockAt - now)}` : 'Unlocked'}
          </strong>{' '}
          <span>{unlockTime}</span>
        </span>
      </p>
      <div className={styles.buttons}>
        <Button
          variant="leaf"
          size="small"
          aria-label={`Claim #${stake.nftId}`}
          disabled={!confirmed || pending < MIN_CLAIM}
          onClick={() => onAction('claim', stake)}
        >
          Claim
        </Button>
        <Button
          variant="secondary"
          size="small"
          aria-label={`Unstake #${stake.nftId}`}
          disabled={!confirmed || locked}
          onClick={() => onAction('unstake', stake)}
        >
          Unstake
        </Button>
      </div>
    </>
  );
}
