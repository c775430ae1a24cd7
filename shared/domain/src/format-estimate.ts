import { formatAmount, TOKEN_PRECISION } from './amount';

/** A rate or a projection, rounded to the nearest. What is owed is cut instead: `formatAmount`. */
export function formatEstimate(units: bigint, decimals = 2): string {
  return formatAmount(units + 10n ** BigInt(TOKEN_PRECISION - decimals) / 2n, decimals);
}
