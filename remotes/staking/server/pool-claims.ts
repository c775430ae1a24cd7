import type { Queryable } from '@bananas/backend';
import { toJson } from '@bananas/domain/wire/to-json';
import type { StakeChange } from '../contract/parents-reserve';

/** Adds a claim to its owner's own row of the pool's totals, so that owners write to no row in common. */
export async function noteClaims(
  tx: Queryable,
  account: string,
  changes: readonly Required<StakeChange>[],
  claimedAt: number,
): Promise<void> {
  const totals = {
    paid: 0n,
    parents_paid: 0n,
    lands_reserved: 0n,
    parents_undiluted: 0n,
    owed_slope: 0n,
    owed_base: 0n,
  };
  for (const { before, after, paid } of changes) {
    totals.paid += paid;
    if (before.kind === 'land') {
      totals.lands_reserved += after.reserved - before.reserved;
    } else {
      totals.parents_paid += paid;
      totals.parents_undiluted += after.reserved - before.reserved;
      totals.owed_slope += after.owed_slope - before.owed_slope;
      totals.owed_base += after.owed_base - before.owed_base;
    }
  }
  const sums = Object.keys(totals).map(
    (column) => `${column} = kept.${column} + excluded.${column}`,
  );
  await tx.query(
    `insert into game.pool_claims as kept select * from jsonb_populate_record(null::game.pool_claims, $1)
     on conflict (account) do update
       set claimed_at = greatest(kept.claimed_at, excluded.claimed_at), ${sums.join()}`,
    [toJson({ account, claimed_at: claimedAt, ...totals })],
  );
}
