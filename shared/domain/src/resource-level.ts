/** About what one payout or mint takes: CPU in microseconds, RAM and NET in bytes. */
export const COST_OF_PAYOUT = { cpu: 1000, ram: 300, net: 200 } as const;

const LOW_SHARE = 0.1;
const FEW_PAYOUTS = 10;

/** A tenth or less is free, or too little for ten payouts. An account with no limit is never low. */
export function isLow(
  kind: keyof typeof COST_OF_PAYOUT,
  { available, max }: { available: number; max: number },
): boolean {
  if (!Number.isFinite(max)) return false;
  return available <= max * LOW_SHARE || available < FEW_PAYOUTS * COST_OF_PAYOUT[kind];
}
