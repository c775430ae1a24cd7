import { DAY_SECONDS, MIN_CLAIM, PERIOD_SECONDS } from '@bananas/domain/staking-rules';
import { ageAt, pendingAt, periodAt, ratesIn, type ActiveStake, type Rates } from './active-stake';

/** Sums over a list of stakes, worked out once: `totalPending` moves them on without the list. */
export interface Totals extends Rates {
  at: number;
  pending: bigint;
  claimable: ActiveStake[];
  unlocked: ActiveStake[];
  /** When a stake next halves, unlocks or becomes claimable, and these must be worked out again. */
  validUntil: number;
}

function secondsToEarn(amount: bigint, perDay: bigint): number {
  return perDay > 0n ? Number((amount * BigInt(DAY_SECONDS)) / perDay) + 1 : Infinity;
}

/** `since` is a recent time. The totals are as of then, or of a stake that was read later. */
export function totalsOf(stakes: readonly ActiveStake[], since: number, power: number): Totals {
  const at = stakes.reduce((latest, { asOf }) => Math.max(latest, asOf), since);
  const totals: Totals = {
    at,
    pending: 0n,
    perDay: 0n,
    perHour: 0n,
    claimable: [],
    unlocked: [],
    validUntil: Infinity,
  };
  const changesIn = (seconds: number): void => {
    totals.validUntil = Math.min(totals.validUntil, at + seconds);
  };

  for (const stake of stakes) {
    const pending = pendingAt(stake, at, power);
    const { perDay, perHour } = ratesIn(stake, periodAt(stake, at), power);
    totals.pending += pending;
    totals.perDay += perDay;
    totals.perHour += perHour;
    if (stake.id === undefined) continue;

    changesIn(PERIOD_SECONDS - (ageAt(stake, at) % PERIOD_SECONDS));
    if (pending >= MIN_CLAIM) totals.claimable.push(stake);
    else changesIn(secondsToEarn(MIN_CLAIM - pending, perDay));
    if (at >= stake.unlockAt) totals.unlocked.push(stake);
    else changesIn(stake.unlockAt - at);
  }
  return totals;
}

export function totalPending({ at, pending, perDay }: Totals, now: number): bigint {
  return pending + (perDay * BigInt(Math.max(now - at, 0))) / BigInt(DAY_SECONDS);
}
