import Papa from 'papaparse';
import { EXACT_ID_COLUMN } from '../results/to-csv';

const DELIMITERS = ['\t', ',', ';', '|'];
/** A sheet may have a title and notes above its header. */
const HEADER_LINES = 20;
/** Best first: a table may have a row `id` as well as an `asset_id`. */
const ID_HEADINGS = [/^(asset|nft)ids?$/, /^(assets?|nfts?|tokenids?)$/, /^ids?$/];

function plain(heading: string): string {
  return heading.toLowerCase().replace(/[^a-z\d]/g, '');
}

function findIdHeading(headings: readonly string[]): number | undefined {
  return ID_HEADINGS.map((name) => headings.findIndex((heading) => name.test(heading))).find(
    (column) => column >= 0,
  );
}

/** Undefined when a quote is left open, which would hide every row after it in one cell. */
function parse(text: string, delimiter: string): string[][] | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length > 0 ? undefined : data;
}

/** A spreadsheet rounds a 13-digit number when it saves, so our export holds the id as text too. */
function idCell(row: readonly string[], column: number, exactColumn: number): string {
  const cell = row[column] ?? '';
  return (/E\+/i.test(cell) && row[exactColumn]) || cell;
}

function readTable(lines: readonly string[], delimiter: string): string | undefined {
  const headings = parse(lines[0] ?? '', delimiter)?.[0]?.map(plain) ?? [];
  const column = findIdHeading(headings);
  if (column === undefined || headings.length < 2) return undefined;
  if (headings.some((heading) => /^\d/.test(heading))) return undefined;

  const exactColumn = headings.indexOf(plain(EXACT_ID_COLUMN));
  const isLooseLine = (row: readonly string[]): boolean =>
    row.length <= column || row.every((cell) => /^\W*(\d{13}\W*)?$/.test(cell));
  return parse(lines.slice(1).join('\n'), delimiter)
    ?.map((row) => (isLooseLine(row) ? row.join(' ') : idCell(row, column, exactColumn)))
    .join('\n');
}

/**
 * Takes the header off a list, and of a table keeps only the asset id column, since template ids
 * and day counts are numbers too. Any other text comes back as it is.
 */
export function keepIdColumn(text: string): string {
  const lines = text.split('\n');
  for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
    if (/\d{13}|\dE\+/i.test(line)) break;
    if (findIdHeading([plain(line)]) !== undefined) return lines.slice(index + 1).join('\n');
    for (const delimiter of DELIMITERS) {
      const ids = readTable(lines.slice(index), delimiter);
      if (ids !== undefined) return ids;
    }
  }
  return text;
}
