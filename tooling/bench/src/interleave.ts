const DEFAULT_ROUNDS = 5;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const low = sorted[Math.floor((sorted.length - 1) / 2)];
  const high = sorted[Math.floor(sorted.length / 2)];
  if (low === undefined || high === undefined) throw new Error('Nothing was measured.');
  return (low + high) / 2;
}

/**
 * Measures every side once a round, turning the order round each time, so that a machine that
 * speeds up or slows down favours none. Resolves to a way to read one figure's median for a side.
 */
export async function interleave<Side, Figure extends string>(
  sides: readonly Side[],
  measure: (side: Side) => Promise<Record<Figure, number>>,
  rounds: number = DEFAULT_ROUNDS,
): Promise<(side: Side, figure: Figure) => number> {
  const samples: { side: Side; figures: Record<Figure, number> }[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 === 0 ? sides : sides.toReversed()) {
      samples.push({ side, figures: await measure(side) });
    }
  }
  return (side, figure) =>
    median(samples.filter((sample) => sample.side === side).map(({ figures }) => figures[figure]));
}
