import { type OwedLine, owedLine } from '../contract/parents-reserve';
import { earned, mostAccrual } from '../contract/rewards';
import { type Queryable, toJson } from '@bananas/backend/database/database';
import { postTransfers, TREASURY } from '@bananas/backend/ledger/ledger';
import { changePool, type Pool, type PoolRate } from './pool';
import { ageAt, type StakeRow } from './stake-row';
import type { Valuation } from './value-stakes';

type Reason = 'claim' | 'unstake' | 'moved';

interface Credit<Stake> {
  /** The stake's new columns. */
  row: Pick<StakeRow, 'id' | 'accrual' | 'paid' | 'reserved' | 'halves_at'> &
    OwedLine & { at: number };
  before: Stake;
  after: Stake;
  paid: bigint;
}

/** Each stake as it will be once what is due has been credited. */
export function planCredits<Stake extends StakeRow>(
  pool: PoolRate,
  valuations: readonly Valuation<Stake>[],
  reason: Reason,
): Credit<Stake>[] {
  return valuations.map(({ stake, at, accrual, due }) => {
    const paid = stake.paid + due;
    const age = ageAt(stake, at);
    const reserved = reason === 'claim' ? earned(stake, accrual + mostAccrual(age)) - paid : 0n;
    const line = owedLine(stake, { ...pool, accrual, paid, age: ageAt(stake, pool.now) });
    const row = { id: stake.id, at, accrual, paid, reserved, ...line };
    return { row, before: stake, after: { ...stake, ...row }, paid: due };
  });
}

/** Credits what is due to the stakes' owners. Any reason but a claim also ends the stakes. */
export async function creditStakes(
  tx: Queryable,
  pool: Pool,
  valuations: readonly Valuation[],
  reason: Reason,
): Promise<void> {
  if (valuations.length === 0) return;
  const ends = reason !== 'claim';

  const changes = planCredits(pool, valuations, reason);
  const rows = changes.map(({ row }) => row);
  await tx.query(
    `update game.stakes
     set settled_at = new.at, accrual = new.accrual, paid = new.paid, reserved = new.reserved,
       owed_slope = new.owed_slope, owed_base = new.owed_base, halves_at = new.halves_at,
       end_reason = $2::text, ended_at = case when $2::text is not null then new.at end
     from jsonb_to_recordset($1) as new (id bigint, at bigint, accrual numeric, paid numeric,
       reserved numeric, owed_slope numeric, owed_base numeric, halves_at bigint)
     where stakes.id = new.id and stakes.id = any($3::bigint[])`,
    // The second condition keeps the planner on the primary key: it cannot see into the JSON.
    [toJson(rows), ends ? reason : null, rows.map(({ id }) => id)],
  );
  await changePool(
    tx,
    pool,
    ends ? changes.map(({ before, paid }) => ({ before, paid })) : changes,
  );

  const credits = new Map<string, bigint>();
  for (const { stake, due } of valuations) {
    credits.set(stake.owner, (credits.get(stake.owner) ?? 0n) + due);
  }
  await postTransfers(
    tx,
    pool.now * 1000,
    [...credits].map(([to, amount]) => ({ from: TREASURY, to, amount, kind: reason })),
  );
}
