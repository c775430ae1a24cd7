import { changeParentsReserve, type ParentsReserve } from './parents-reserve';
import { parentRate } from './rewards';

export interface PoolRate {
  parent_power: number;
  /** The game's time in seconds. It never runs back, even if servers' clocks disagree. */
  now: number;
  /** The sum of the parents' rate over every second up to `now`. */
  rateSum: bigint;
}

export interface Pool extends ParentsReserve, PoolRate {
  parents: number;
  lands: number;
  paid: bigint;
  /** The most that active stakes can still be paid. */
  reserved: bigint;
}

interface RateRow {
  parent_power: number;
  changed_at: number;
  rate_sum: bigint;
}

/** A row of the published view `pool_with_claims`. */
export interface PoolRow extends Omit<Pool, keyof PoolRate>, RateRow {
  claimed_at: number;
}

function rateAt({ parent_power, changed_at, rate_sum }: RateRow, time: number): PoolRate {
  const now = Math.max(time, changed_at);
  const rateSum = rate_sum + parentRate(parent_power) * BigInt(now - changed_at);
  return { parent_power, now, rateSum };
}

/** `gameTime` is in milliseconds. */
export function poolAt(row: PoolRow, gameTime: number): Pool {
  const { parents, lands, paid, reserved, claimed_at } = row;
  const reserve = changeParentsReserve(row, [], rateAt(row, claimed_at).rateSum);
  return {
    parents,
    lands,
    paid,
    reserved: reserved - row.parents_reserve + reserve.parents_reserve,
    ...reserve,
    // A new rate must not reach back into seconds that a claim has paid for.
    ...rateAt(row, Math.max(Math.floor(gameTime / 1000), claimed_at)),
  };
}
