import { TOKEN_PRECISION } from '@bananas/domain/money/amount';
import { CodedError } from '@bananas/domain/errors';
import { readTypedAccount } from '@bananas/domain/text/typed-account';
import { parseTypedAmountOrZero } from '@bananas/domain/money/typed-amount';
import { isAssetId } from '@bananas/domain/wire/values';

const NULL = /^(?:null|\\N)?$/i;
const FINER_THAN_A_UNIT = new RegExp(`([.,]\\d{${TOKEN_PRECISION}})\\d+$`);

function bad(message: string): CodedError {
  return new CodedError('bad_cell', message);
}

/** Spreadsheets keep a number as text by writing `="123"` or `'123`. */
function unwrap(text: string): string {
  return text.replace(/^="(.*)"$|^'(.*)$/, '$1$2');
}

/** Writes out `1e-08`. Where whole digits are missing, as in `1.09951E+12`, they are not guessed. */
function expandExponent(text: string): string {
  const [, first, rest = '', exponent] = /^(\d)(?:[.,](\d+))?E([+-]?\d{1,3})$/i.exec(text) ?? [];
  if (first === undefined) return text;
  const shift = Number(exponent);
  if (shift < 0) return `0.${'0'.repeat(-shift - 1)}${first}${rest}`;
  if (shift > rest.length) {
    throw bad(`"${text}" was rounded by a spreadsheet. Export it again with the column as text.`);
  }
  return `${first}${rest.slice(0, shift)}.${rest.slice(shift).padEnd(TOKEN_PRECISION, '0')}`;
}

export function readAccount(text: string): string {
  // Each of these would pass for an account's name.
  if (/^(?:null|totals?|sum)$/i.test(text)) throw bad(`"${text}" is no collector. Remove the row.`);
  const { account, problem } = readTypedAccount(unwrap(text));
  if (account === undefined) throw bad(problem);
  return account;
}

export function readAssetId(text: string): string {
  const id = expandExponent(unwrap(text))
    .replace(/^#|[.,](?:00?|0{4,})$/g, '')
    .replace(/[ ,.'](?=\d{3}(?!\d))/g, '');
  if (!isAssetId(id)) throw bad(`"${text}" is not an asset id.`);
  return id;
}

/** The decimal marks that a column shows beyond doubt. They settle a `1,234` among its amounts. */
export function decimalMarks(cells: readonly (string | undefined)[]): string[] {
  return [
    ...new Set(cells.flatMap((cell) => /([.,])(?:\d{1,2}|\d{4,})$/.exec(cell ?? '')?.[1] ?? [])),
  ];
}

function settleMark(text: string, marks: readonly string[]): string {
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  if (!mark || marks.length === 0) return text;
  if (marks.length > 1) throw bad(`"${text}" is ambiguous: its column has two decimal marks.`);
  return text.replace(mark, marks.includes(mark) ? '.' : '');
}

/** An old game's floats may be finer than a unit; that part is cut off. */
export function readAmount(text: string, marks: readonly string[] = []): bigint {
  const plain = settleMark(expandExponent(unwrap(text)), marks).replace(FINER_THAN_A_UNIT, '$1');
  const { units, problem } = parseTypedAmountOrZero(plain);
  if (units === undefined) throw bad(`"${text}": ${problem}`);
  return units;
}

export function readOptionalAmount(text: string, marks: readonly string[]): bigint {
  return NULL.test(text) ? 0n : readAmount(text, marks);
}

export function readFlag(text: string): boolean {
  if (/^(?:true|t|1|yes|y)$/i.test(text)) return true;
  if (/^(?:false|f|0|no|n)$/i.test(text)) return false;
  throw bad(`"${text}" is neither true nor false.`);
}
