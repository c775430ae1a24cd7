import { formatAmount, TOKEN_PRECISION } from './amount';

/** A rate or a projection, rounded to the nearest. What is owed is cut instead: `formatAmount`. */
export function formatEstimate(units: bigint, most = 2, least = 0): string {
  return formatAmount(units + 10n ** BigInt(TOKEN_PRECISION - most) / 2n, most, least);
}
