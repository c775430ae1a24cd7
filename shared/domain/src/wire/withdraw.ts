import * as v from 'valibot';
import { parseDecimal, TOKEN_PRECISION } from '../amount';
import { amountEntries } from './amount-twins';
import { AccountName, RequestId } from './values';

const AMOUNT_RULE = `must be a number above 0 with at most ${TOKEN_PRECISION} decimals`;

/** JavaScript prints small numbers as `1e-8`; one that 8 decimals cannot hold stays unreadable. */
function plainText(amount: number | string): string {
  if (typeof amount === 'string') return amount;
  const fixed = amount.toFixed(TOKEN_PRECISION);
  return amount < 1 && Number(fixed) === amount ? fixed : String(amount);
}

export const WithdrawRequest = v.object({
  waxTo: AccountName,
  amount: v.pipe(
    v.union([v.number(), v.string()], AMOUNT_RULE),
    v.transform((amount) => parseDecimal(plainText(amount))),
    v.bigint(AMOUNT_RULE),
    v.minValue(1n, AMOUNT_RULE),
  ),
  request_id: RequestId,
});

export const WithdrawAnswer = v.variant('status', [
  /** With HTTP 202. The balance is debited, and the worker finishes or refunds it. */
  v.object({ status: v.literal('pending'), notice: v.nullable(v.string()) }),
  v.object({ status: v.picklist(['sent', 'done']), txid: v.string(), ...amountEntries('amount') }),
]);
export type WithdrawAnswer = v.InferOutput<typeof WithdrawAnswer>;
