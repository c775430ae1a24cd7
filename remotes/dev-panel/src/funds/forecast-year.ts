import type { FundsAnswer } from '../../contract/admin';

export interface Forecast {
  points: { day: number; left: bigint }[];
  /** At the year's end. */
  left: bigint;
  /** Null if the funds outlast the year. */
  emptyOnDay: number | null;
}

/** What is left of `funds` on each of the year's days. Between two of them the pace is even. */
export function forecastYear(
  funds: bigint,
  year: FundsAnswer['year'],
  pace: 'steady' | 'halving',
): Forecast {
  const points = year.map((each) => ({ day: each.day, left: funds - each[`${pace}_units`] }));
  const end = points.at(-1) ?? { day: 0, left: funds };
  const first = points.findIndex(({ left }) => left < 0n);
  const [before, after] = [points[first - 1], points[first]];
  if (!after) return { points, left: end.left, emptyOnDay: null };

  const emptyOnDay = before
    ? before.day +
      Number((before.left * BigInt(after.day - before.day)) / (before.left - after.left))
    : 0;
  const empty = [emptyOnDay, end.day].map((day) => ({ day, left: 0n }));
  return { points: [...points.slice(0, first), ...empty], left: 0n, emptyOnDay };
}
