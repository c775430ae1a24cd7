import type { RateSum } from './rewards';

/** From `since` on, in seconds on the game's clock, parents earn at this rate. */
export interface RateChange {
  since: number;
  rate: bigint;
}

/** The sum of a rate that was `before` until these changes, oldest first. Only differences count. */
export function sumOfRates(before: bigint, changes: readonly RateChange[]): RateSum {
  let last = { since: 0, rate: before, sum: 0n };
  const first = last;
  const steps = changes.map(({ since, rate }) => {
    last = { since, rate, sum: last.sum + last.rate * BigInt(since - last.since) };
    return last;
  });
  const known = new Map<number, bigint>();
  return (time) => {
    let sum = known.get(time);
    if (sum === undefined) {
      const step = steps.findLast(({ since }) => since <= time) ?? first;
      sum = step.sum + step.rate * BigInt(time - step.since);
      known.set(time, sum);
    }
    return sum;
  };
}
