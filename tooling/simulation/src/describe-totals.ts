import type { GameRecord } from './game-record';
import { Tally, type Tallies } from './tally';

function sum(records: readonly GameRecord[], kind: keyof Tallies): Tally {
  const tally = new Tally();
  for (const { counts } of records) {
    for (const [name, count] of Object.entries(counts[kind] ?? {})) tally.add(name, count);
  }
  return tally;
}

function table(title: string, tally: Tally): string {
  const rows = [...tally].toSorted(([, a], [, b]) => b - a);
  return [title, ...rows.map(([name, count]) => `${String(count).padStart(8)}  ${name}`)].join(
    '\n',
  );
}

export function describeGame(record: GameRecord): string {
  const [operations, faults] = [sum([record], 'operations'), sum([record], 'faults')];
  const cost = `${record.cpuSeconds.toFixed(1)} s of Node's CPU`;
  return (
    record.failure ??
    `Seed ${record.seed} held: ${operations.total} operations, ${faults.total} faults, ${cost}`
  );
}

export function describeTotals(records: readonly GameRecord[]): string {
  if (records.length === 0) return 'No game has finished.';
  const [operations, faults] = [sum(records, 'operations'), sum(records, 'faults')];
  const places = sum(records, 'deaths').size;
  const failed = records.filter(({ failure }) => failure).map(({ seed }) => seed);
  const verdict = failed.length > 0 ? `FAILED: seeds ${failed.join(', ')}` : 'Every guarantee held';
  const seconds = Math.round(records.reduce((total, { cpuSeconds }) => total + cpuSeconds, 0));
  const games = records.length === 1 ? '1 game' : `${records.length} games`;
  return [
    table(`${operations.total} operations`, operations),
    table(`${faults.total} faults; processes died at ${places} places`, faults),
    table('Not counted as faults', sum(records, 'routine')),
    table('Refusals', sum(records, 'refusals')),
    table('Accounted for', sum(records, 'outcomes')),
    `${verdict} (${games}, ${seconds} s of Node's CPU).`,
  ].join('\n\n');
}
