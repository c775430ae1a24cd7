import { DAY_SECONDS } from '@bananas/domain/time';
import { type AgedNft, powerWith } from '../../contract/projection';
import {
  MIN_CLAIM,
  PERIOD_SECONDS,
  periodIndex,
  type Stakeable,
} from '../../contract/staking-rules';
import {
  ageAt,
  earning,
  pendingAt,
  periodAt,
  ratesIn,
  type ActiveStake,
  type Rates,
} from './active-stake';

/** Sums over a list of stakes, computed once. `totalPending` projects them to a later time. */
export interface Sums extends Rates {
  at: number;
  pending: bigint;
}

export interface Totals extends Sums {
  claimable: ActiveStake[];
  unlocked: ActiveStake[];
  /** When a stake next halves, unlocks or becomes claimable, and these must be worked out again. */
  validUntil: number;
}

/** Thousands of stakes have only a few rates between them. */
export function rateTable(power: number): (nft: Stakeable, period: number) => Rates {
  const known = new Map<string, Rates>();
  return (nft, period) => {
    const key = nft.kind + nft.rarity + period;
    const rates = known.get(key) ?? ratesIn(nft, period, power);
    known.set(key, rates);
    return rates;
  };
}

/** The rates of NFTs that are staked together now, and so add their own weight to the power. */
export function ratesOnceStaked(nfts: readonly AgedNft[], power: number): Rates {
  const ratesOf = rateTable(powerWith(power, nfts));
  const sum = { perDay: 0n, perHour: 0n };
  for (const nft of nfts) {
    const { perDay, perHour } = ratesOf(nft, periodIndex(nft.age));
    sum.perDay += perDay;
    sum.perHour += perHour;
  }
  return sum;
}

function earnedIn(seconds: number, perDay: bigint): bigint {
  return (perDay * BigInt(seconds)) / BigInt(DAY_SECONDS);
}

function secondsToEarn(amount: bigint, perDay: bigint): number {
  return perDay > 0n ? Number((amount * BigInt(DAY_SECONDS)) / perDay) + 1 : Infinity;
}

/** `since` is a recent time. The totals are as of then, or of a stake that was read later. */
export function totalsOf(
  stakes: readonly ActiveStake[],
  since: number,
  power: number,
  powerNow = power,
): Totals {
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
  const ratesSoFar = rateTable(power);
  const ratesOf = powerNow === power ? ratesSoFar : rateTable(powerNow);
  const changesIn = (seconds: number): void => {
    totals.validUntil = Math.min(totals.validUntil, at + seconds);
  };

  for (const stake of earning(stakes)) {
    const period = periodAt(stake, at);
    const { perDay, perHour } = ratesOf(stake, period);
    const pending =
      period === periodAt(stake, stake.asOf)
        ? stake.pending + earnedIn(at - stake.asOf, ratesSoFar(stake, period).perDay)
        : pendingAt(stake, at, power);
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

export function totalPending({ at, pending, perDay }: Sums, now: number): bigint {
  return pending + earnedIn(Math.max(now - at, 0), perDay);
}

/** Which of these stakes can be claimed, and which unstaked. */
export function among(
  { claimable, unlocked }: Totals,
  stakes: readonly ActiveStake[],
): Pick<Totals, 'claimable' | 'unlocked'> {
  const included = new Set(stakes);
  return {
    claimable: claimable.filter((stake) => included.has(stake)),
    unlocked: unlocked.filter((stake) => included.has(stake)),
  };
}
