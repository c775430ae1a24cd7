import { earned, mostAccrual } from '@bananas/domain/rewards';
import { type Queryable, toJson } from '../database/database';
import { postTransfers, TREASURY } from '../ledger/ledger';
import { changePool, type Pool } from './pool';
import { ageAt } from './stake-row';
import type { Valuation } from './value-stakes';

/** Credits what is due to the stakes' owners. Any reason but a claim also ends the stakes. */
export async function creditStakes(
  tx: Queryable,
  pool: Pool,
  valuations: readonly Valuation[],
  reason: 'claim' | 'unstake' | 'moved',
): Promise<void> {
  if (valuations.length === 0) return;
  const ends = reason !== 'claim';

  const rows = valuations.map(({ stake, at, accrual, due }) => {
    const paid = stake.paid + due;
    const reserved = ends ? 0n : earned(stake, accrual + mostAccrual(ageAt(stake, at))) - paid;
    return { id: stake.id, at, accrual, paid, reserved, released: stake.reserved - reserved };
  });
  await tx.query(
    `update game.stakes
     set settled_at = new.at, accrual = new.accrual, paid = new.paid, reserved = new.reserved,
       end_reason = $2::text, ended_at = case when $2::text is not null then new.at end
     from jsonb_to_recordset($1)
       as new (id bigint, at bigint, accrual numeric, paid numeric, reserved numeric)
     where stakes.id = new.id and stakes.id = any($3::bigint[])`,
    // The second condition keeps the planner on the primary key: it cannot see into the JSON.
    [toJson(rows), ends ? reason : null, rows.map(({ id }) => id)],
  );

  await changePool(tx, pool, {
    left: ends ? valuations.map(({ stake }) => stake) : [],
    paid: valuations.map(({ due }) => due),
    reserved: rows.map(({ released }) => -released),
  });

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
