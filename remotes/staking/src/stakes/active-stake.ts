import type { AgedNft } from '../../contract/projection';
import {
  ACCRUAL_PER_PERIOD,
  accrue,
  earnedExactly,
  parentRate,
  type RateSum,
  rewardRate,
  undiluted,
} from '../../contract/rewards';
import { DAY_SECONDS, HOUR_SECONDS } from '@bananas/domain/time';
import { LOCK_SECONDS, periodIndex, type Stakeable } from '../../contract/staking-rules';
import type { Stake } from '../../contract/staking';

/** Times are seconds on the game's clock. */
export interface ActiveStake extends Stakeable {
  /** Undefined until the server has taken the stake. */
  id: string | undefined;
  nftId: string;
  templateId?: number;
  unlockAt: number;
  /** When `age` and `pending` held. From there they follow from the rules. */
  asOf: number;
  /** All the time that the NFT has spent staked, which sets its halving. */
  age: number;
  pending: bigint;
  /** What rounding took off `pending`. With it, later amounts are the server's to the unit. */
  remainder?: bigint | undefined;
  /** Its NFT was not found in the wallet, so what it has earned is not known. */
  isWaiting?: boolean;
}

export interface Rates {
  perDay: bigint;
  perHour: bigint;
}

export function toSeconds(milliseconds: number): number {
  return Math.floor(milliseconds / 1000);
}

export function toActiveStake(stake: Stake, asOf: number): ActiveStake {
  return {
    id: stake.id,
    nftId: stake.nft_id,
    templateId: stake.template_id,
    kind: stake.kind,
    rarity: stake.rarity_key,
    unlockAt: toSeconds(stake.unlock_at),
    asOf,
    age: stake.staked_seconds,
    pending: stake.pending_tokens_units,
    remainder: stake.pending_remainder,
    isWaiting: stake.is_waiting,
  };
}

export function unconfirmedStake(nftId: string, nft: Stakeable, now: number, age = 0): ActiveStake {
  const unlockAt = now + LOCK_SECONDS;
  return { ...nft, id: undefined, nftId, unlockAt, asOf: now, age, pending: 0n };
}

export function ageAt({ age, asOf }: ActiveStake, now: number): number {
  return Math.max(age + now - asOf, 0);
}

/** The stake as the server would give it at `now`, given the parents' rate since its `asOf`. */
export function advance(stake: ActiveStake, now: number, parentsSum: RateSum): ActiveStake {
  if (now <= stake.asOf) return stake;
  if (stake.isWaiting) return { ...stake, asOf: now, age: ageAt(stake, now) };
  const stretch = { start: stake.asOf, end: now, age: stake.age };
  const accrual = accrue(stretch, stake.kind === 'land' ? undiluted : parentsSum);
  const gained = earnedExactly(stake, accrual) + (stake.remainder ?? 0n);
  return {
    ...stake,
    asOf: now,
    age: ageAt(stake, now),
    pending: stake.pending + gained / ACCRUAL_PER_PERIOD,
    remainder: gained % ACCRUAL_PER_PERIOD,
  };
}

export function pendingAt(stake: ActiveStake, now: number, power: number): bigint {
  const rate = parentRate(power);
  return advance(stake, now, (time) => rate * BigInt(time)).pending;
}

export function ratesIn(nft: Stakeable, period: number, power: number): Rates {
  return {
    perDay: rewardRate(nft, period, DAY_SECONDS, power),
    perHour: rewardRate(nft, period, HOUR_SECONDS, power),
  };
}

export function earning(stakes: readonly ActiveStake[]): ActiveStake[] {
  return stakes.filter(({ isWaiting }) => !isWaiting);
}

export function agedAt(stakes: readonly ActiveStake[], now: number): AgedNft[] {
  return earning(stakes).map((stake) => ({
    kind: stake.kind,
    rarity: stake.rarity,
    age: ageAt(stake, now),
  }));
}

export function periodAt(stake: ActiveStake, now: number): number {
  return periodIndex(ageAt(stake, now));
}
