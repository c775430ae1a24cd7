import { DAY_SECONDS } from '@bananas/domain/time';
import { ageAt, LOCK_SECONDS, periodIndex } from '@bananas/staking/contract/staking-rules';
import type { ScanRow, ScanStatus } from '../contract/scanner';
import type { LastStake, NftFacts } from './nft-facts';

interface Evidence {
  stake: LastStake | undefined;
  /** Whether the chain shows it in the stake's wallet, if it was asked. */
  holds: boolean | undefined;
  nft: NftFacts | undefined;
  /** Whether `nft`, or its absence, comes from the chain or an index that keeps up. */
  isCurrent: boolean;
  /** The stake is active, but a transfer that ends it cannot be ruled out. */
  mayHaveMoved: boolean;
}

type Place = Pick<ScanRow, 'current_owner' | 'whereabouts'>;

function withOwner(owner: string | null): Place {
  return { current_owner: owner, whereabouts: owner === null ? 'burned' : 'held' };
}

/** Where the chain and the index disagree, the index is behind. */
function placeOf(stake: LastStake, { holds, nft, isCurrent }: Evidence): Place {
  if (nft && !holds && nft.owner !== stake.owner) {
    // Whoever an index that is behind names may have passed it on or burned it since.
    if (isCurrent || holds === undefined || nft.owner === null) return withOwner(nft.owner);
  }
  if (holds ?? (nft !== undefined || stake.end_reason !== 'moved')) return withOwner(stake.owner);
  return { current_owner: null, whereabouts: 'moved' };
}

function statusOf(stake: LastStake, owner: string | null, daysLeft: number): ScanStatus {
  if (stake.end_reason === 'unstake') return 'Not Staked';
  if (owner !== stake.owner) return 'Mismatch';
  if (stake.end_reason === 'moved') return 'Not Staked';
  return daysLeft === 0 ? 'Expired' : 'OK';
}

function describeNeverStaked(id: string, nft: NftFacts | undefined): ScanRow {
  return {
    asset_id: id,
    template_id: nft?.templateId ?? null,
    rarity: nft?.role.rarity ?? null,
    staked_wallet: null,
    ...(nft ? withOwner(nft.owner) : { current_owner: null, whereabouts: 'not_found' }),
    days_left: null,
    status: 'Not Staked',
    month_idx: nft?.role.rarity ? 0 : null,
  };
}

function describeAsSeen(id: string, evidence: Evidence, now: number): ScanRow {
  const { stake } = evidence;
  if (!stake) return describeNeverStaked(id, evidence.nft);

  const place = placeOf(stake, evidence);
  const daysLeft = Math.max(Math.ceil((stake.staked_at + LOCK_SECONDS - now) / DAY_SECONDS), 0);
  const status = statusOf(stake, place.current_owner, daysLeft);
  const isStaked = status !== 'Not Staked';
  // A transfer ends a stake, and its lock with it.
  const lockedDays = status === 'Mismatch' ? 0 : daysLeft;
  return {
    asset_id: id,
    template_id: stake.template_id,
    rarity: stake.rarity,
    staked_wallet: isStaked ? stake.owner : null,
    ...place,
    days_left: isStaked ? lockedDays : null,
    status,
    month_idx: periodIndex(ageAt(stake, stake.ended_at ?? now)),
  };
}

export function describeNft(id: string, evidence: Evidence, now: number): ScanRow {
  const { stake, holds, nft, isCurrent, mayHaveMoved } = evidence;
  const row = describeAsSeen(id, evidence, now);
  const isPlaced =
    holds !== undefined || row.whereabouts === 'burned' || (isCurrent && (nft ?? !stake));
  const mayHaveBeenAway = mayHaveMoved && row.status !== 'Mismatch';
  return isPlaced && !mayHaveBeenAway ? row : { ...row, stale: true };
}
