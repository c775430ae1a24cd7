import { projectReward, rewardRate } from '@bananas/domain/rewards';
import {
  DAY_SECONDS,
  HOUR_SECONDS,
  LOCK_SECONDS,
  periodIndex,
  type Stakeable,
} from '@bananas/domain/staking-rules';
import type { Stake } from '@bananas/domain/wire/staking';

/** Times are seconds on the game's clock. */
export interface ActiveStake extends Stakeable {
  /** Undefined until the server has taken the stake. */
  id: string | undefined;
  nftId: string;
  unlockAt: number;
  /** When `age` and `pending` held. From there they follow from the rules. */
  asOf: number;
  /** All the time that the NFT has spent staked, which sets its halving. */
  age: number;
  pending: bigint;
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
    kind: stake.kind,
    rarity: stake.rarity_key,
    unlockAt: toSeconds(stake.unlock_at),
    asOf,
    age: stake.staked_seconds,
    pending: stake.pending_tokens_units,
  };
}

export function unconfirmedStake(nftId: string, nft: Stakeable, now: number): ActiveStake {
  const unlockAt = now + LOCK_SECONDS;
  return { ...nft, id: undefined, nftId, unlockAt, asOf: now, age: 0, pending: 0n };
}

export function ageAt({ age, asOf }: ActiveStake, now: number): number {
  return Math.max(age + now - asOf, 0);
}

export function pendingAt(stake: ActiveStake, now: number, power: number): bigint {
  if (now <= stake.asOf) return stake.pending;
  return stake.pending + projectReward(stake, stake.age, now - stake.asOf, power);
}

export function ratesIn(nft: Stakeable, period: number, power: number): Rates {
  return {
    perDay: rewardRate(nft, period, DAY_SECONDS, power),
    perHour: rewardRate(nft, period, HOUR_SECONDS, power),
  };
}

export function periodAt(stake: ActiveStake, now: number): number {
  return periodIndex(ageAt(stake, now));
}
