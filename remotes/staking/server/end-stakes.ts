import type { Deps, Queryable } from '@bananas/backend';
import type { Pool } from '../contract/pool';
import { closeStakes } from './credit-stakes';
import { rewindStakes } from './rewind-stakes';
import type { StakeRow } from './stake-row';
import { valueStakes } from './value-stakes';

/**
 * Settles each stake as of the time at which its NFT left, in seconds. One that was paid past that
 * time, or has ended later, is put right. The caller holds the pool's lock. Safe to repeat.
 */
export async function endStakes(
  tx: Queryable,
  deps: Deps,
  pool: Pool,
  leftAt: ReadonlyMap<StakeRow, number>,
): Promise<void> {
  const endOf = (stake: StakeRow): number =>
    Math.max(Math.min(leftAt.get(stake) ?? pool.now, pool.now), stake.staked_at);
  const stakes = [...leftAt.keys()];
  const active = stakes.filter(({ ended_at }) => ended_at === null);
  await closeStakes(tx, deps, pool, await valueStakes(tx, active, endOf), 'moved');

  const overrun = stakes.filter((stake) => endOf(stake) < stake.settled_at);
  if (overrun.length === 0) return;
  await rewindStakes(tx, deps, pool.now, new Map(overrun.map((stake) => [stake.id, endOf(stake)])));
}
