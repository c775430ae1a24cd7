import { DAY_SECONDS } from '@bananas/domain/time';
import { type AgedNft, powerWith, projectEarnings } from '../../contract/projection';

const HORIZONS = [
  { label: '24 hours', days: 1 },
  { label: '30 days', days: 30 },
  { label: '90 days', days: 90 },
  { label: '1 year', days: 365 },
];

export interface Projection {
  label: string;
  days: number;
  asStaked: bigint;
  allStaked: bigint;
}

/** What the wallet earns from now on, as it stands and with `rest` staked too. */
export function projectWallet(
  staked: readonly AgedNft[],
  rest: readonly AgedNft[],
  power: number,
): Projection[] {
  const all = [...staked, ...rest];
  const fullPower = powerWith(power, rest);
  return HORIZONS.map(({ label, days }) => ({
    label,
    days,
    asStaked: projectEarnings(staked, days * DAY_SECONDS, power),
    allStaked: projectEarnings(all, days * DAY_SECONDS, fullPower),
  }));
}
