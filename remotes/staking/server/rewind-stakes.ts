import { credit, type Deps, type Queryable } from '@bananas/backend';
import { toJson } from '@bananas/domain/wire/to-json';
import { owedLine, type StakeChange } from '../contract/parents-reserve';
import type { Pool } from '../contract/pool';
import { earned, mostAccrual } from '../contract/rewards';
import { ageAt } from '../contract/staking-rules';
import { TITLES } from './credit-stakes';
import { changePool, readPool } from './pool';
import type { StakeRow } from './stake-row';
import { takeBack } from './take-back';
import { valueStakes } from './value-stakes';

/** What each stake accrued from its start until it was last settled. */
async function accruedInAll(tx: Queryable, stakes: readonly StakeRow[]): Promise<bigint[]> {
  const fromStart = stakes.map((stake) => ({
    ...stake,
    settled_at: stake.staked_at,
    accrual: 0n,
    until: stake.settled_at,
  }));
  return (await valueStakes(tx, fromStart, ({ until }) => until)).map(({ accrual }) => accrual);
}

/** The stakes with their new ends. An NFT's later stakes, which follow by id, get that much younger. */
async function restate(
  tx: Queryable,
  stakes: readonly StakeRow[],
  ends: ReadonlyMap<number, number>,
): Promise<StakeRow[]> {
  const secondsLost = new Map<string, number>();
  const moved = stakes.map((stake) => {
    const lost = secondsLost.get(stake.nft_id) ?? 0;
    const end = ends.get(stake.id);
    const settled_at = end ?? stake.settled_at;
    secondsLost.set(stake.nft_id, lost + stake.settled_at - settled_at);
    const prior_seconds = Math.max(stake.prior_seconds - lost, 0);
    return { ...stake, prior_seconds, settled_at, ended_at: end ?? stake.ended_at };
  });
  const was = await accruedInAll(tx, stakes);
  const is = await accruedInAll(tx, moved);
  return moved.map((stake, place) => {
    // An imported stake earns only from its import, which is after its start.
    const accrual = stake.accrual + (is[place] ?? 0n) - (was[place] ?? 0n);
    return { ...stake, accrual: accrual > 0n ? accrual : 0n };
  });
}

async function withReserves(tx: Queryable, pool: Pool, active: StakeRow[]): Promise<StakeRow[]> {
  return (await valueStakes(tx, active, () => pool.now)).map(({ stake, accrual }) => ({
    ...stake,
    reserved:
      earned(stake, stake.accrual + mostAccrual(ageAt(stake, stake.settled_at))) - stake.paid,
    ...owedLine(stake, { ...pool, accrual, paid: stake.paid, age: ageAt(stake, pool.now) }),
  }));
}

/**
 * Moves ended stakes' ends back to these times, by stake id, and takes back what they were paid for
 * the time between. The caller holds the pool's lock.
 */
export async function rewindStakes(
  tx: Queryable,
  deps: Deps,
  now: number,
  ends: ReadonlyMap<number, number>,
): Promise<void> {
  const pool = await readPool(tx, { game: () => now * 1000 });
  const stakes = await tx.query<StakeRow>(
    `select distinct on (later.id) later.* from game.stakes as rewound
       join game.stakes as later on later.nft_id = rewound.nft_id and later.id >= rewound.id
     where rewound.id = any($1::bigint[]) order by later.id`,
    [[...ends.keys()]],
  );
  const restated = await restate(tx, stakes, ends);
  const before = new Map(stakes.map((stake) => [stake.id, stake]));
  const active = await withReserves(
    tx,
    pool,
    restated.filter(({ ended_at }) => ended_at === null),
  );
  const ended = restated
    .filter(({ ended_at }) => ended_at !== null)
    .map((stake) => {
      const owed = earned(stake, stake.accrual) - (stake.paid - stake.overpaid);
      const due = owed > 0n ? owed : 0n;
      const [paid, overpaid] = [stake.paid + due, stake.overpaid + due - owed];
      return { ...stake, paid, overpaid, owed, due };
    });

  await tx.query(
    `update game.stakes
     set prior_seconds = new.prior_seconds, settled_at = new.settled_at, ended_at = new.ended_at,
       accrual = new.accrual, paid = new.paid, overpaid = new.overpaid, reserved = new.reserved,
       owed_slope = new.owed_slope, owed_base = new.owed_base, halves_at = new.halves_at
     from jsonb_populate_recordset(null::game.stakes, $1) as new
     where stakes.id = new.id and stakes.id = any($2::bigint[])`,
    [toJson([...active, ...ended]), [...before.keys()]],
  );
  const changes: StakeChange[] = [
    ...active.map((after) => ({ before: before.get(after.id), after })),
    ...ended.map(({ owed }) => ({ paid: owed })),
  ];
  await changePool(tx, pool, changes);
  await credit(
    tx,
    deps,
    ended.map(({ owner, due }) => ({
      account: owner,
      amount: due,
      kind: 'moved',
      title: TITLES.moved,
    })),
  );
  await takeBack(tx, deps);
}
