import type { Stakeable } from '@bananas/domain/staking-rules';

/** A row of `game.stakes`. Times are seconds on the game's clock. */
export interface StakeRow extends Stakeable {
  id: number;
  nft_id: string;
  owner: string;
  template_id: number;
  staked_at: number;
  staked_block: number;
  prior_seconds: number;
  settled_at: number;
  accrual: bigint;
  paid: bigint;
  reserved: bigint;
  ended_at: number | null;
  end_reason: 'unstake' | 'moved' | null;
  verify_block: number | null;
  doubted: boolean;
}

/** All the time that the NFT has spent staked by `time`, which sets its halving. */
export function ageAt(stake: Pick<StakeRow, 'prior_seconds' | 'staked_at'>, time: number): number {
  return stake.prior_seconds + Math.max(time - stake.staked_at, 0);
}

export function isoTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString();
}
