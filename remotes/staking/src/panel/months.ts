/** The halving periods that tables and charts show. */
export const FIRST_MONTHS = Array.from({ length: 6 }, (_, period) => ({
  period,
  label: `M${period + 1}`,
}));
