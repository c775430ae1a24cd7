import type { OwedLine, StakeChange } from '../contract/parents-reserve';

/** What claims have changed in the pool's totals: a row of `game.pool_claims`, or their sum. */
export interface ClaimTotals extends OwedLine {
  /** The time of the last of them. */
  claimed_at: number;
  paid: bigint;
  parents_paid: bigint;
  lands_reserved: bigint;
  parents_undiluted: bigint;
}

export function totalClaims(
  changes: readonly Required<StakeChange>[],
  claimedAt: number,
): ClaimTotals {
  const totals = {
    claimed_at: claimedAt,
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
  return totals;
}
