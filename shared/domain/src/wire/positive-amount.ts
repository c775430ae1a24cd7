import * as v from 'valibot';
import { parseDecimal, TOKEN_PRECISION } from '../money/amount';

const NUMBER_RULE = 'must be a number, or text of digits such as "12.5"';
const DECIMAL = /^-?\d+(\.\d+)?$/;

/** JavaScript would print `1e-8` and `1e+21`. */
function plainText(amount: number | string): string {
  if (typeof amount === 'string') return amount;
  return amount.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 21 });
}

/** BANANAS in a request, as a number or as decimal text; units once parsed. */
export const PositiveAmount = v.pipe(
  v.union([v.number(), v.string()], NUMBER_RULE),
  v.transform(plainText),
  v.regex(DECIMAL, NUMBER_RULE),
  v.regex(/^[0.]*[1-9]/, 'must be above 0'),
  v.regex(
    new RegExp(`^\\d+(\\.\\d{1,${TOKEN_PRECISION}}0*)?$`),
    `must have at most ${TOKEN_PRECISION} decimals`,
  ),
  v.transform(parseDecimal),
  v.bigint('must have at most 20 digits before the point'),
);
