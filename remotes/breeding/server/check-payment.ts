import { findUnaskedAction, isResourceFee } from '@bananas/domain/added-actions';
import { parseQuantity } from '@bananas/domain/amount';
import type { ToSign } from '@bananas/domain/wire/signing';
import { isAction } from '../chain/actions';
import type { SignedTransaction } from '../chain/read-signed';
import { Refusal } from '../http/refusal';

/** The chain's `max_transaction_lifetime`. A later expiry could lie in wait and land any time. */
const MAX_LIFETIME_MS = 3_600_000;

function refuse(code: string, message: string): Refusal {
  return new Refusal(400, `payment_${code}`, `${message} Nothing was paid.`);
}

function explainMismatch({ actions }: SignedTransaction, asked: ToSign): Refusal {
  const offered = actions.findLast((action) => 'quantity' in action.data && !isResourceFee(action));
  if (!offered) return refuse('missing', 'The transaction holds no payment.');

  const differs = (field: string): boolean => offered.data[field] !== asked.data[field];
  const must = (field: string): string => String(asked.data[field]);
  if (parseQuantity(String(offered.data.quantity)) === undefined) {
    return refuse('wrong_token', 'The payment must be in BANANAS.');
  }
  if (offered.account !== asked.account) {
    return refuse('wrong_contract', `The payment must be on the contract ${asked.account}.`);
  }
  if (differs('from')) return refuse('wrong_sender', `The payment must come from ${must('from')}.`);
  if (differs('to')) return refuse('wrong_recipient', `The payment must go to ${must('to')}.`);
  if (differs('quantity'))
    return refuse('wrong_amount', `The payment must be ${must('quantity')}.`);
  return refuse('wrong_memo', `The payment's memo must be "${must('memo')}".`);
}

/** Refuses a transaction that is not the asked payment, plus at most what a wallet may add. */
export function checkPayment(signed: SignedTransaction, asked: ToSign, now: number): void {
  const payment = signed.actions.find((action) => isAction(action, asked));
  if (!payment) throw explainMismatch(signed, asked);

  const added = signed.actions.filter((action) => action !== payment);
  const unasked = findUnaskedAction(added, String(asked.data.from));
  if (unasked) {
    const action = `${unasked.account}::${unasked.name}`;
    throw refuse('extra_action', `The transaction also holds ${action}, which was not asked for.`);
  }
  if (signed.signatures.length === 0) throw refuse('unsigned', 'The payment is not signed.');
  if (signed.expiresAt > now + MAX_LIFETIME_MS) {
    throw refuse('expiry_too_late', 'The payment must expire within an hour.');
  }
}
