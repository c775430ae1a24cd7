import { type AgedNft, projectEarnings } from '../../contract/projection';
import { PERIOD_SECONDS } from '../../contract/staking-rules';

export const FORECAST_MONTHS = 6;

/** What these stakes earn in each of the coming spans of 30 days. */
export function forecastMonths(stakes: readonly AgedNft[], power: number): bigint[] {
  const sums = Array.from({ length: FORECAST_MONTHS }, (_, month) =>
    projectEarnings(stakes, (month + 1) * PERIOD_SECONDS, power),
  );
  return sums.map((sum, month) => sum - (sums[month - 1] ?? 0n));
}
