import { parseDecimal, TOKEN_PRECISION } from './amount';

export type TypedAmount =
  | { units: bigint; problem?: undefined }
  | { units?: undefined; problem: string };

const NOT_A_NUMBER = { problem: 'Enter the amount in digits, such as 1,234.5' };
const NEGATIVE = { problem: 'The amount cannot be less than 0.' };
const NOT_POSITIVE = { problem: 'The amount must be more than 0.' };

/** Thousands, or the lakhs and crores of `12,34,567`, with one kind of separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([ ',.])(?:(?:\d{3}\1)*|(?:\d{2}\1)*)\d{3}$/;
const COMMA_EITHER_WAY = /^([1-9]\d{0,2}),(\d{3})$/;

/** Folds what other keyboards and pasted text bring into ASCII digits and separators. */
function toPlain(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s/g, ' ')
    .replace(/\p{Cf}/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('٫', '.')
    .replace(/[’٬]/g, "'")
    .trim()
    .replace(/([^a-z])(?:bananas?|ban)$/i, '$1')
    .replace(/^\+/, '')
    .trim();
}

/** The last point or comma is the decimal mark, unless it comes twice and so marks groups. */
function splitAtMark(text: string): { whole: string; fraction: string } {
  const last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
  return last < 0 || text.indexOf(text.charAt(last)) < last
    ? { whole: text, fraction: '' }
    : { whole: text.slice(0, last), fraction: text.slice(last + 1) };
}

/**
 * Reads an amount as people write it, or says why not. A lone point is always the
 * decimal mark, as it is everywhere on the site; a lone comma before three digits could be either.
 */
export function parseTypedAmountOrZero(text: string): TypedAmount {
  const plain = toPlain(text);
  if (/^[-−–]/.test(plain)) return NEGATIVE;
  if (COMMA_EITHER_WAY.test(plain)) {
    const readings = plain.replace(COMMA_EITHER_WAY, '$1$2 or $1.$2');
    return { problem: `${plain} could mean ${readings}. Type the one that you mean.` };
  }

  const { whole, fraction } = splitAtMark(plain);
  const wellFormed = (/^\d*$/.test(whole) || GROUPED.test(whole)) && /^\d*$/.test(fraction);
  if (!wellFormed || whole + fraction === '') return NOT_A_NUMBER;
  if (/[1-9]/.test(fraction.slice(TOKEN_PRECISION))) {
    return { problem: `BANANAS has at most ${TOKEN_PRECISION} decimals.` };
  }

  const units = parseDecimal(`${whole.replace(/\D/g, '') || '0'}.${fraction || '0'}`);
  return units === undefined ? { problem: 'That amount is too large.' } : { units };
}

/** The same, for an amount that must be above zero. */
export function parseTypedAmount(text: string): TypedAmount {
  const typed = parseTypedAmountOrZero(text);
  return typed === NEGATIVE || typed.units === 0n ? NOT_POSITIVE : typed;
}
