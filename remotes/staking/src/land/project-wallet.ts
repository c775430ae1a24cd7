import { sumUnits } from '@bananas/domain/amount';
import { projectReward } from '@bananas/domain/rewards';
import {
  DAY_SECONDS,
  parentPower,
  periodIndex,
  type Stakeable,
} from '@bananas/domain/staking-rules';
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

interface Cohort {
  nft: Stakeable;
  size: number;
  ageSum: number;
}

/**
 * Among NFTs of a kind and rarity that start and end in the same periods, the reward is linear in
 * the age. So each such cohort is projected once, at its mean age, however large the wallet.
 */
function earnings(
  stakes: readonly ActiveStake[],
  now: number,
  seconds: number,
  power: number,
): bigint {
  const cohorts = new Map<string, Cohort>();
  for (const nft of stakes) {
    const age = ageAt(nft, now);
    const key = `${nft.kind} ${nft.rarity} ${periodIndex(age)} ${periodIndex(age + seconds)}`;
    const { size, ageSum } = cohorts.get(key) ?? { size: 0, ageSum: 0 };
    cohorts.set(key, { nft, size: size + 1, ageSum: ageSum + age });
  }
  return sumUnits(
    [...cohorts.values()].map(
      ({ nft, size, ageSum }) =>
        BigInt(size) * projectReward(nft, Math.round(ageSum / size), seconds, power),
    ),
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
  const fullPower = rest.reduce((sum, stake) => sum + parentPower(stake), power);
  return HORIZONS.map(({ label, days }) => ({
    label,
    asStaked: earnings(staked, now, days * DAY_SECONDS, power),
    allStaked: earnings([...staked, ...rest], now, days * DAY_SECONDS, fullPower),
  }));
}
