import { cpus, totalmem } from 'node:os';
import { withUnit, type Measure } from './measure';

export function isMissed({ value, target }: Measure): boolean {
  return target !== undefined && !(value <= target);
}

function cells(measure: Measure): string[] {
  const { name, value, target, detail = '' } = measure;
  const verdict = isMissed(measure) ? 'MISSED' : 'met';
  const against = target === undefined ? ['', ''] : [withUnit(target, ''), verdict];
  return [name, withUnit(value, ''), ...against, detail];
}

export function formatTable(measures: readonly Measure[]): string {
  const rows = [['Measure', 'Value', 'Target', '', 'From'], ...measures.map(cells)];
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(width(column))))
    .map((row) => row.join('  ').trimEnd())
    .join('\n');
}

export function describeMachine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus().length} x ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}`;
}
