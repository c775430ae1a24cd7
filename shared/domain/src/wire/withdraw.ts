import { formatAmount } from '../money/amount';
import { PositiveAmount } from './positive-amount';
import * as v from 'valibot';
import { defineCall } from './call';
import { amountEntries } from './amount-twins';
import { AccountName, RequestId } from './values';

export const WithdrawRequest = v.object({
  waxTo: AccountName,
  amount: PositiveAmount,
  request_id: RequestId,
});

/** Its id in the `activity` call. */
const id = v.string();

export const WithdrawAnswer = v.variant('status', [
  /** With HTTP 202. The balance is debited, and the worker finishes or refunds it. */
  v.object({ status: v.literal('pending'), id, notice: v.nullable(v.string()) }),
  v.object({
    status: v.picklist(['sent', 'done']),
    id,
    txid: v.string(),
    ...amountEntries('amount'),
  }),
]);
export type WithdrawAnswer = v.InferOutput<typeof WithdrawAnswer>;

export function withdrawalTitle(units: bigint): string {
  return `Withdraw ${formatAmount(units)} BANANAS`;
}

export const WITHDRAW_CALL = defineCall({
  name: 'withdraw',
  auth: 'wallet',
  payload: WithdrawRequest,
  answer: WithdrawAnswer,
});
