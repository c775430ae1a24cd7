import { DAY_SECONDS, LOCK_SECONDS, periodIndex } from '@bananas/domain/staking-rules';
import type { ScanRow, ScanStatus } from '@bananas/domain/wire/scanner';
import { ageAt } from '../staking/stake-row';
import type { LastStake, Sighting } from './sighting';

interface Evidence {
  stake: LastStake | undefined;
  /** Whether the chain shows it in the stake's wallet, if it was asked. */
  holds: boolean | undefined;
  sighting: Sighting | undefined;
}

type Place = Pick<ScanRow, 'current_owner' | 'whereabouts'>;

function withOwner(owner: string | null): Place {
  return { current_owner: owner, whereabouts: owner === null ? 'burned' : 'held' };
}

/** Where the chain and the index disagree, the index is behind. */
function placeOf(stake: LastStake, { holds, sighting }: Evidence): Place {
  if (sighting && !holds && sighting.owner !== stake.owner) return withOwner(sighting.owner);
  if (holds ?? (sighting !== undefined || stake.end_reason !== 'moved'))
    return withOwner(stake.owner);
  return { current_owner: null, whereabouts: 'moved' };
}

function statusOf(stake: LastStake, owner: string | null, daysLeft: number): ScanStatus {
  if (stake.end_reason === 'unstake') return 'Not Staked';
  if (owner !== stake.owner) return 'Mismatch';
  if (stake.end_reason === 'moved') return 'Not Staked';
  return daysLeft === 0 ? 'Expired' : 'OK';
}

function describeNeverStaked(id: string, sighting: Sighting | undefined): ScanRow {
  return {
    asset_id: id,
    template_id: sighting?.templateId ?? null,
    rarity: sighting?.role.rarity ?? null,
    staked_wallet: null,
    ...(sighting ? withOwner(sighting.owner) : { current_owner: null, whereabouts: 'not_found' }),
    days_left: null,
    status: 'Not Staked',
    month_idx: sighting?.role.rarity ? 0 : null,
  };
}

export function describeNft(id: string, evidence: Evidence, now: number): ScanRow {
  const { stake } = evidence;
  if (!stake) return describeNeverStaked(id, evidence.sighting);

  const place = placeOf(stake, evidence);
  const daysLeft = Math.max(Math.ceil((stake.staked_at + LOCK_SECONDS - now) / DAY_SECONDS), 0);
  const status = statusOf(stake, place.current_owner, daysLeft);
  const isStaked = status !== 'Not Staked';
  return {
    asset_id: id,
    template_id: stake.template_id,
    rarity: stake.rarity,
    staked_wallet: isStaked ? stake.owner : null,
    ...place,
    days_left: isStaked ? daysLeft : null,
    status,
    month_idx: periodIndex(ageAt(stake, stake.ended_at ?? now)),
  };
}
