import { sumUnits } from '@bananas/domain/amount';
import { parentRate } from '@bananas/domain/rewards';
import { parentPower, type Stakeable } from '@bananas/domain/staking-rules';
import { type Queryable, queryOne } from '../database/database';
import type { Clock } from '../deps';

type GameClock = Pick<Clock, 'game'>;

export interface Pool {
  parents: number;
  lands: number;
  parent_power: number;
  paid: bigint;
  reserved: bigint;
  /** The game's time in seconds. It never runs back, even if servers' clocks disagree. */
  now: number;
}

async function selectPool(db: Queryable, clock: GameClock, lock: string): Promise<Pool> {
  const { changed_at, ...pool } = await queryOne<Omit<Pool, 'now'> & { changed_at: number }>(
    db,
    `select parents, lands, parent_power, paid, reserved, changed_at from game.pool ${lock}`,
  );
  return { ...pool, now: Math.max(Math.floor(clock.game() / 1000), changed_at) };
}

export function readPool(db: Queryable, clock: GameClock): Promise<Pool> {
  return selectPool(db, clock, '');
}

/** The first lock of every change to a stake. Stakes read after it stay as read. */
export function lockPool(tx: Queryable, clock: GameClock): Promise<Pool> {
  return selectPool(tx, clock, 'for update');
}

export interface PoolChange {
  joined?: readonly Stakeable[];
  left?: readonly Stakeable[];
  paid?: readonly bigint[];
  /** Amounts newly reserved, or released when negative. */
  reserved: readonly bigint[];
}

/** From `pool.now` on, parents earn at the rate for this power. */
export async function recordRate(tx: Queryable, pool: Pool, power: number): Promise<void> {
  const rate = parentRate(power);
  if (rate === parentRate(pool.parent_power)) return;
  await tx.query(
    `insert into game.rates (since, rate, rate_sum)
     select $1::bigint, $2::numeric, rate_sum + rate * ($1::bigint - since)
     from game.rates order by since desc limit 1
     on conflict (since) do update set rate = excluded.rate`,
    [pool.now, String(rate)],
  );
}

export async function changePool(tx: Queryable, pool: Pool, change: PoolChange): Promise<Pool> {
  const { joined = [], left = [], paid = [], reserved } = change;
  const net = (measure: (nft: Stakeable) => number): number =>
    joined.reduce((sum, nft) => sum + measure(nft), 0) -
    left.reduce((sum, nft) => sum + measure(nft), 0);

  const next: Pool = {
    now: pool.now,
    parents: pool.parents + net((nft) => Number(nft.kind === 'parent')),
    lands: pool.lands + net((nft) => Number(nft.kind === 'land')),
    parent_power: pool.parent_power + net(parentPower),
    paid: pool.paid + sumUnits(paid),
    reserved: pool.reserved + sumUnits(reserved),
  };
  await recordRate(tx, pool, next.parent_power);
  await tx.query(
    `update game.pool
     set parents = $1, lands = $2, parent_power = $3, paid = $4, reserved = $5, changed_at = $6`,
    [next.parents, next.lands, next.parent_power, `${next.paid}`, `${next.reserved}`, next.now],
  );
  return next;
}
