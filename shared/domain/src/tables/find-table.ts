import Papa from 'papaparse';

/** A tab comes first, since a heading may hold any of the others. */
const DELIMITERS = ['\t', ',', ';', '|'];
/** Titles and export notes may stand above the header, but not without end. */
const HEADER_LINES = 40;
/** What database consoles draw around a table: rules, and a count of its rows. */
const DECORATION = /^(?:[-+|=: ]*|\(\d+ rows?\)|\d+ rows? in set.*)$/;

export interface TableRow {
  /** The line of the text on which it starts, from 1. */
  line: number;
  cells: string[];
  /** An open quote hides the rows after it in one cell. */
  hasBadQuotes: boolean;
}

export interface Table {
  header: TableRow;
  /** Without empty rows, rules and repeats of the header. */
  rows: TableRow[];
}

function splitRows(lines: string[], from: number, delimiter: string, preview = 0): TableRow[] {
  const rows: TableRow[] = [];
  let line = from + 1;
  Papa.parse<string[]>(lines.slice(from).join('\n'), {
    delimiter,
    preview,
    newline: '\n',
    step({ data, errors }) {
      // A space after the delimiter hides a cell's quotes from the parser.
      const cells = data.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
      rows.push({ line, cells, hasBadQuotes: errors.length > 0 });
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}

/**
 * Finds a table in cleaned text, as spreadsheets and database consoles save one. Its header is the
 * first row that `isHeader` accepts, which also settles the delimiter.
 */
export function findTable(text: string, isHeader: (cells: string[]) => boolean): Table | undefined {
  const lines = text.split('\n');
  const top = lines.slice(0, HEADER_LINES);
  for (const from of top.keys()) {
    for (const delimiter of DELIMITERS) {
      const [header] = splitRows(top, from, delimiter, 1);
      if (!header || header.hasBadQuotes || !isHeader(header.cells)) continue;
      const rows = splitRows(lines, from, delimiter).filter(
        ({ cells }) => !DECORATION.test(cells.join('')) && cells.join() !== header.cells.join(),
      );
      return { header, rows };
    }
  }
  return undefined;
}
