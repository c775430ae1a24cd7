import type { Reserving } from '../contract/parents-reserve';

/** A row of `game.stakes`. Times are seconds on the game's clock. */
export interface StakeRow extends Reserving {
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
  halves_at: number;
  ended_at: number | null;
  end_reason: 'unstake' | 'moved' | null;
  verify_block: number | null;
  /** Its NFT was found gone, and when it left is not known yet. */
  doubted: boolean;
  confirmed_at: number;
  proven_at: number | null;
  overpaid: bigint;
}

/** Leaves out numbers too large for any stake to have. */
export function possibleIds(ids: readonly string[]): string[] {
  return ids.filter((id) => Number.isSafeInteger(Number(id)));
}

export function isoTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString();
}
