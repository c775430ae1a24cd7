import type { Nft } from '@bananas/clients/nft-index/nft';
import { formatAmount } from '@bananas/domain/amount';
import { formatEstimate } from '@bananas/domain/format-estimate';
import { formatDateTime, formatDuration } from '@bananas/domain/format-time';
import { MIN_CLAIM } from '@bananas/domain/staking-rules';
import { getConfig } from '@bananas/host';
import { RarityBadge } from '@bananas/ui/badge';
import { Button } from '@bananas/ui/button';
import { NftImage } from '@bananas/ui/nft-image';
import { Lock, LockOpen } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { MakeMove } from '../moves/use-moves';
import { pendingAt, periodAt, ratesIn, type ActiveStake } from './active-stake';
import { useServerNow } from './server-clock';
import type { StakeList } from './stake-list';
import styles from './stake-row.module.css';

const KIND_NAMES = { parent: 'Banana Parent', land: 'Banana Land' };

interface LiveProps extends Pick<StakeList, 'power' | 'clock'> {
  stake: ActiveStake;
  onMove: MakeMove;
}

/** `nft` is missing until the inventory has come this far. */
export function StakeRow({ nft, ...live }: LiveProps & { nft: Nft | undefined }): ReactNode {
  const { stake } = live;
  return (
    <div className={styles.row} data-rarity={stake.rarity}>
      <div className={styles.picture}>
        <NftImage media={nft?.media ?? {}} gateways={getConfig().ipfsGateways} alt="" />
      </div>
      <div className={styles.asset}>
        <span className={styles.name}>{nft?.name ?? KIND_NAMES[stake.kind]}</span>
        <RarityBadge rarity={stake.rarity} /> <small>#{stake.nftId}</small>
      </div>
      <LiveFigures {...live} />
    </div>
  );
}

function LiveFigures({ stake, power, clock, onMove }: LiveProps): ReactNode {
  const now = useServerNow(clock);
  const pending = pendingAt(stake, now, power);
  const period = periodAt(stake, now);
  const { perDay, perHour } = ratesIn(stake, period, power);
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
          <dt>Rate · M{period + 1}</dt>
          <dd>
            {formatEstimate(perDay)}/day <small>{formatEstimate(perHour, 4)}/h</small>
          </dd>
        </div>
      </dl>
      <p className={styles.lock}>
        {locked ? <Lock /> : <LockOpen />}
        <span>
          <strong>
            {locked ? `Unlocks in ${formatDuration(stake.unlockAt - now)}` : 'Unlocked'}
          </strong>{' '}
          {unlockTime}
        </span>
      </p>
      <div className={styles.buttons}>
        <Button
          variant="leaf"
          size="small"
          aria-label={`Claim #${stake.nftId}`}
          disabled={!confirmed || pending < MIN_CLAIM}
          onClick={() => onMove('claim', stake)}
        >
          Claim
        </Button>
        <Button
          variant="secondary"
          size="small"
          aria-label={`Unstake #${stake.nftId}`}
          disabled={!confirmed || locked}
          onClick={() => onMove('unstake', stake)}
        >
          Unstake
        </Button>
      </div>
    </>
  );
}
