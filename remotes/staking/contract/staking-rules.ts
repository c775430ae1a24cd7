import { bananas, ONE_BANANA } from '@bananas/domain/money/amount';
import type { Rarity } from '@bananas/domain/nfts/rarity';
import type { StakeKind } from '@bananas/domain/nfts/templates';
import { DAY_SECONDS } from '@bananas/domain/time';

export const LOCK_SECONDS = 30 * DAY_SECONDS;
/** An NFT's reward halves after each period that it has spent staked, whoever staked it. */
export const PERIOD_SECONDS = 30 * DAY_SECONDS;
export const PERIODS = 120;

export const MIN_CLAIM = ONE_BANANA / 100n;
export const MAX_BATCH = 500;

export const MAX_SUPPLY = bananas(100_000_000);
export const REWARD_POOL = bananas(80_000_000);
/** What all parents share in their first period, once their power reaches `POWER_FLOOR`. */
export const PERIOD_EMISSION = bananas(5_000_000);
/** Without a floor, one lone stake would take the whole emission. */
export const POWER_FLOOR = 1_000_000;

export const PARENT_WEIGHTS: Record<Rarity, number> = {
  common: 200,
  uncommon: 100,
  rare: 400,
  epic: 800,
  legendary: 1600,
  mythic: 3200,
};

export const LAND_DAILY_REWARDS: Record<Rarity, number> = {
  common: 100,
  uncommon: 180,
  rare: 320,
  epic: 550,
  legendary: 900,
  mythic: 1500,
};

export interface Stakeable {
  kind: StakeKind;
  rarity: Rarity;
}

/** An undiluted unit of weight earns 5 BANANAS a period, a sixth of one a day. */
export function rewardWeight({ kind, rarity }: Stakeable): number {
  return kind === 'land' ? 6 * LAND_DAILY_REWARDS[rarity] : PARENT_WEIGHTS[rarity];
}

/** What an NFT adds to the power that dilutes parents. Land adds none. */
export function parentPower(nft: Stakeable): number {
  return nft.kind === 'parent' ? rewardWeight(nft) : 0;
}

export function totalPower(power: number): number {
  return Math.max(power, POWER_FLOOR);
}

/** The halvings behind an NFT that has been staked for this long in all. */
export function periodIndex(stakedSeconds: number): number {
  return Math.min(Math.floor(stakedSeconds / PERIOD_SECONDS), PERIODS);
}

/** All the time that the NFT has spent staked by `time`, which sets its halving. */
export function ageAt(stake: { prior_seconds: number; staked_at: number }, time: number): number {
  return stake.prior_seconds + Math.max(time - stake.staked_at, 0);
}
