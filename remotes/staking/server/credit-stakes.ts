import { credit, type Deps, type Queryable } from '@bananas/backend';
import { toJson } from '@bananas/domain/wire/to-json';
import { owedLine, type StakeChange } from '../contract/parents-reserve';
import type { Pool, PoolRate } from '../contract/pool';
import { earned, mostAccrual } from '../contract/rewards';
import { ageAt } from '../contract/staking-rules';
import { changePool } from './pool';
import { noteClaims } from './pool-claims';
import type { Valuation } from './value-stakes';

/** The kinds of staking's credits, with their titles. */
export const TITLES = { claim: 'Claim', unstake: 'Unstake', moved: 'NFT left the wallet' };

/** Writes the stakes as they are once what is due is credited, and credits it. Gives what the pool must note. */
async function settle(
  tx: Queryable,
  deps: Deps,
  pool: PoolRate,
  valuations: readonly Valuation[],
  kind: keyof typeof TITLES,
): Promise<Required<StakeChange>[]> {
  const changes = valuations.map(({ stake, at, accrual, due }) => {
    const paid = stake.paid + due;
    const reserved =
      kind === 'claim' ? earned(stake, accrual + mostAccrual(ageAt(stake, at))) - paid : 0n;
    const line = owedLine(stake, { ...pool, accrual, paid, age: ageAt(stake, pool.now) });
    const row = { id: stake.id, at, accrual, paid, reserved, ...line };
    return { row, before: stake, after: { ...stake, ...row }, paid: due };
  });
  const rows = changes.map(({ row }) => row);
  await tx.query(
    `update game.stakes set settled_at = new.at, accrual = new.accrual, paid = new.paid,
       reserved = new.reserved, owed_slope = new.owed_slope, owed_base = new.owed_base,
       halves_at = new.halves_at, end_reason = $2::text,
       ended_at = case when $2::text is not null then new.at end
     from jsonb_to_recordset($1) as new (id bigint, at bigint, accrual numeric, paid numeric,
       reserved numeric, owed_slope numeric, owed_base numeric, halves_at bigint)
     where stakes.id = new.id and stakes.id = any($3::bigint[])`,
    // The second condition keeps the planner on the primary key: it cannot see into the JSON.
    [toJson(rows), kind === 'claim' ? null : kind, rows.map(({ id }) => id)],
  );
  const credits = new Map<string, bigint>();
  for (const { stake, due } of valuations)
    credits.set(stake.owner, (credits.get(stake.owner) ?? 0n) + due);
  await credit(
    tx,
    deps,
    [...credits].map(([account, amount]) => ({ account, amount, kind, title: TITLES[kind] })),
  );
  return changes;
}

/** Credits one owner's stakes, valued as of `rate.now`. The caller holds that owner's lock. */
export async function claimStakes(
  tx: Queryable,
  deps: Deps,
  rate: PoolRate,
  valuations: readonly Valuation[],
): Promise<void> {
  const owner = valuations[0]?.stake.owner;
  if (owner)
    await noteClaims(tx, owner, await settle(tx, deps, rate, valuations, 'claim'), rate.now);
}

/** Credits stakes and ends them. The caller holds the pool's lock. */
export async function closeStakes(
  tx: Queryable,
  deps: Deps,
  pool: Pool,
  valuations: readonly Valuation[],
  reason: 'unstake' | 'moved',
): Promise<void> {
  if (valuations.length === 0) return;
  const changes = await settle(tx, deps, pool, valuations, reason);
  await changePool(
    tx,
    pool,
    changes.map(({ before, paid }) => ({ before, paid })),
  );
}
