import { findTable } from '@bananas/domain/tables/find-table';
import { EXACT_ID_COLUMN } from '../results/to-csv';

/** Best first: a table may have a row `id` as well as an `asset_id`. */
const ID_HEADINGS = [/^(asset|nft)ids?$/, /^(assets?|nfts?|tokenids?)$/, /^ids?$/];
const HOLDS_AN_ID = /\d{13}|\dE\+/i;

function plain(heading: string): string {
  return heading.toLowerCase().replace(/[^a-z\d]/g, '');
}

function findIdColumn(cells: readonly string[]): number | undefined {
  return ID_HEADINGS.map((name) => cells.findIndex((cell) => name.test(plain(cell)))).find(
    (column) => column >= 0,
  );
}

function headsList(cells: readonly string[]): boolean {
  return findIdColumn([cells.join('')]) !== undefined;
}

function headsTable(cells: readonly string[]): boolean {
  return findIdColumn(cells) !== undefined && !cells.some((cell) => /^\d/.test(plain(cell)));
}

/** A spreadsheet rounds a 13-digit number when it saves, so our export holds the id as text too. */
function idCell(cells: readonly string[], column: number, exactColumn: number): string {
  const cell = cells[column] ?? '';
  return (/E\+/i.test(cell) && cells[exactColumn]) || cell;
}

/**
 * Takes the header off a list, and of a table keeps only the asset id column, since template ids
 * and day counts are numbers too. Any other text comes back as it is.
 */
export function keepIdColumn(text: string): string {
  const table = findTable(text, (cells) => headsList(cells) || headsTable(cells));
  if (!table) return text;
  const { header, rows } = table;
  const lines = text.split('\n');
  if (lines.slice(0, header.line).some((line) => HOLDS_AN_ID.test(line))) return text;
  if (headsList(header.cells)) return lines.slice(header.line).join('\n');

  const column = findIdColumn(header.cells);
  if (column === undefined || rows.some(({ hasBadQuotes }) => hasBadQuotes)) return text;
  const exactColumn = header.cells.map(plain).indexOf(plain(EXACT_ID_COLUMN));
  const isLooseLine = (cells: readonly string[]): boolean =>
    cells.length <= column || cells.every((cell) => /^\W*(\d{13}\W*)?$/.test(cell));
  return rows
    .map(({ cells }) => (isLooseLine(cells) ? cells.join(' ') : idCell(cells, column, exactColumn)))
    .join('\n');
}
