import { readFile } from 'node:fs/promises';
import { cleanText } from '@bananas/domain/clean-text';
import { decodeText } from '@bananas/domain/decode-text';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import Papa from 'papaparse';

const DELIMITERS = [',', ';', '\t', '|'];
/** Titles and export notes may stand above the header, but not without end. */
const LINES_BEFORE_HEADER = 20;
/** What database consoles draw around a table: rules, and a count of its rows. */
const DECORATION = /^(?:[-+|=: ]*|\(\d+ rows?\)|\d+ rows? in set.*)$/;

/** A column goes by any of its names, whatever their case, spaces or underscores. */
export type Columns<Key extends string> = Record<Key, { names: string[]; optional?: true }>;

export interface Row<Key extends string> {
  /** Such as `stakes.csv line 7`. */
  where: string;
  /** Undefined when the file has no such column. */
  cell: (key: Key) => string | undefined;
  problem?: string;
}

interface Line {
  number: number;
  cells: string[];
  badQuotes: boolean;
}

function fold(name: string): string {
  return name.toLowerCase().replace(/\(.*\)|[^a-z0-9]/g, '');
}

function splitLines(text: string, delimiter: string, preview = 0): Line[] {
  const lines: Line[] = [];
  let number = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    preview,
    newline: '\n',
    step({ data, errors }) {
      // A space after the delimiter hides a cell's quotes from the parser.
      const cells = data.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
      lines.push({ number, cells, badQuotes: errors.length > 0 });
      number += data.join('').split('\n').length;
    },
  });
  return lines;
}

function placesOf(names: readonly string[], { cells }: Line): number[] {
  const folded = cells.map(fold);
  const name = names.map(fold).find((each) => folded.includes(each));
  return folded.flatMap((cell, place) => (cell === name ? [place] : []));
}

function findHeader(
  file: string,
  text: string,
  columns: Columns<string>,
): { delimiter: string; header: Line } {
  const required = Object.values(columns).filter(({ optional }) => !optional);
  for (const delimiter of DELIMITERS) {
    const header = splitLines(text, delimiter, LINES_BEFORE_HEADER).find((line) =>
      required.every(({ names }) => placesOf(names, line).length > 0),
    );
    if (!header) continue;
    const twice = Object.values(columns).find(({ names }) => placesOf(names, header).length > 1);
    if (twice) throw new CodedError('bad_file', `${file} has two ${twice.names[0]} columns.`);
    return { delimiter, header };
  }
  const wanted = required.map(({ names }) => names.join(' or ')).join('; ');
  throw new CodedError('bad_file', `${file} has no header line with these columns: ${wanted}.`);
}

function findProblem({ cells, badQuotes }: Line, header: Line, needed: number): string | undefined {
  if (badQuotes) return 'a quote is not closed.';
  const used = cells.findLastIndex(Boolean) + 1;
  if (used <= header.cells.length && cells.length >= needed) return undefined;
  return `it has ${cells.length} cells, and the header ${header.cells.length}. Put a value that holds the separator in quotes.`;
}

/** Reads a table as spreadsheets and database consoles save it. */
export async function readTable<Key extends string>(
  file: string,
  columns: Columns<Key>,
): Promise<Row<Key>[]> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new CodedError('unreadable_file', `Cannot read ${file}: ${errorMessage(error)}`);
  });
  const text = cleanText(decodeText(bytes, file));
  const { delimiter, header } = findHeader(file, text, columns);
  const places = new Map(
    Object.entries<Columns<Key>[Key]>(columns).map(([key, { names }]) => [
      key,
      placesOf(names, header)[0],
    ]),
  );
  const needed = Math.max(...[...places.values()].map((place) => place ?? 0)) + 1;

  const isData = ({ number, cells }: Line): boolean =>
    number > header.number &&
    !DECORATION.test(cells.join('')) &&
    cells.join() !== header.cells.join();
  return splitLines(text, delimiter)
    .filter(isData)
    .map((line) => ({
      where: `${file} line ${line.number}`,
      cell: (key) => line.cells[places.get(key) ?? -1],
      problem: findProblem(line, header, needed),
    }));
}
