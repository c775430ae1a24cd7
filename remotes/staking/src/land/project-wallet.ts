import { sumUnits } from '@bananas/domain/amount';
import { projectReward } from '@bananas/domain/rewards';
import { DAY_SECONDS, parentPower, type Stakeable } from '@bananas/domain/staking-rules';
import { ageAt, type ActiveStake } from '../stakes/active-stake';

const HORIZONS = [
  { label: '24 hours', days: 1 },
  { label: '30 days', days: 30 },
  { label: '90 days', days: 90 },
  { label: '1 year', days: 365 },
];

export interface Projection {
  label: string;
  asStaked: bigint;
  allStaked: bigint;
}

/** NFTs that earn alike. A large wallet has few of these, as it stakes in batches. */
interface Cohort extends Stakeable {
  age: number;
  size: bigint;
}

function cohortsOf(stakes: readonly ActiveStake[], now: number): Cohort[] {
  const cohorts = new Map<string, Cohort>();
  for (const stake of stakes) {
    const { kind, rarity } = stake;
    const age = ageAt(stake, now);
    const key = `${kind} ${rarity} ${age}`;
    cohorts.set(key, { kind, rarity, age, size: (cohorts.get(key)?.size ?? 0n) + 1n });
  }
  return [...cohorts.values()];
}

function earnings(cohorts: readonly Cohort[], days: number, power: number): bigint {
  return sumUnits(
    cohorts.map((each) => each.size * projectReward(each, each.age, days * DAY_SECONDS, power)),
  );
}

/**
 * What the wallet earns from `now`, as it stands and with `rest` staked too. The server tells no
 * power below its floor, so there the rest's own dilution is overstated, never the earnings.
 */
export function projectWallet(
  staked: readonly ActiveStake[],
  rest: readonly ActiveStake[],
  now: number,
  power: number,
): Projection[] {
  const current = cohortsOf(staked, now);
  const everything = [...current, ...cohortsOf(rest, now)];
  const fullPower = rest.reduce((sum, stake) => sum + parentPower(stake), power);
  return HORIZONS.map(({ label, days }) => ({
    label,
    asStaked: earnings(current, days, power),
    allStaked: earnings(everything, days, fullPower),
  }));
}
