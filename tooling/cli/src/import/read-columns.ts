import { readFile } from 'node:fs/promises';
import { cleanText } from '@bananas/domain/text/clean-text';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { fileText } from '@bananas/domain/tables/file-text';
import { findTable, type Table, type TableRow } from '@bananas/domain/tables/find-table';

/** A column goes by any of its names, whatever their case, spaces or underscores. */
export type Columns<Key extends string> = Record<Key, { names: string[]; optional?: true }>;

export interface Row<Key extends string> {
  /** Such as `stakes.csv line 7`. */
  where: string;
  /** Undefined when the file has no such column. */
  cell: (key: Key) => string | undefined;
  problem?: string;
}

function fold(name: string): string {
  return name.toLowerCase().replace(/\(.*\)|[^a-z0-9]/g, '');
}

function placesOf(names: readonly string[], headings: readonly string[]): number[] {
  const folded = headings.map(fold);
  const name = names.map(fold).find((each) => folded.includes(each));
  return folded.flatMap((cell, place) => (cell === name ? [place] : []));
}

function requireTable(file: string, text: string, columns: Columns<string>): Table {
  const required = Object.values(columns).filter(({ optional }) => !optional);
  const table = findTable(text, (cells) =>
    required.every(({ names }) => placesOf(names, cells).length > 0),
  );
  if (!table) {
    const wanted = required.map(({ names }) => names.join(' or ')).join('; ');
    throw new CodedError('bad_file', `${file} has no header line with these columns: ${wanted}.`);
  }
  const { cells } = table.header;
  const twice = Object.values(columns).find(({ names }) => placesOf(names, cells).length > 1);
  if (twice) throw new CodedError('bad_file', `${file} has two ${twice.names[0]} columns.`);
  return table;
}

function findProblem(row: TableRow, header: TableRow, needed: number): string | undefined {
  if (row.hasBadQuotes) return 'a quote is not closed.';
  const used = row.cells.findLastIndex(Boolean) + 1;
  if (used <= header.cells.length && row.cells.length >= needed) return undefined;
  return `it has ${row.cells.length} cells, and the header ${header.cells.length}. Put a value that holds the separator in quotes.`;
}

export async function readColumns<Key extends string>(
  file: string,
  columns: Columns<Key>,
): Promise<Row<Key>[]> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new CodedError('unreadable_file', `Cannot read ${file}: ${errorMessage(error)}`);
  });
  const { header, rows } = requireTable(file, cleanText(fileText(bytes, file)), columns);
  const places = new Map(
    Object.entries<Columns<Key>[Key]>(columns).map(([key, { names }]) => [
      key,
      placesOf(names, header.cells)[0],
    ]),
  );
  const needed = Math.max(...[...places.values()].map((place) => place ?? 0)) + 1;
  return rows.map((row) => ({
    where: `${file} line ${row.line}`,
    cell: (key) => row.cells[places.get(key) ?? -1],
    problem: findProblem(row, header, needed),
  }));
}
