import { findUnaskedAction, isResourceFee } from '@bananas/domain/wire/added-actions';
import { parseQuantity } from '@bananas/domain/money/amount';
import type { ToSign } from '@bananas/domain/wire/signing';
import { isAction } from '../chain/actions';
import { MAX_LIFETIME_MS, type SignedTransaction } from '../chain/read-signed';
import { Refusal } from '../errors/refusal';

function refuse(code: string, message: string): Refusal {
  return new Refusal(400, code, message);
}

function explainMismatch({ actions }: SignedTransaction, asked: ToSign): Refusal {
  if (asked.name === 'burnasset') {
    return refuse(
      'payment_missing',
      `The transaction must burn NFT #${String(asked.data.asset_id)}.`,
    );
  }
  const offered = actions.findLast((action) => 'quantity' in action.data && !isResourceFee(action));
  if (!offered) return refuse('payment_missing', 'The transaction holds no payment.');

  const differs = (field: string): boolean => offered.data[field] !== asked.data[field];
  const must = (field: string): string => String(asked.data[field]);
  if (parseQuantity(String(offered.data.quantity)) === undefined) {
    return refuse('payment_wrong_token', 'The payment must be in BANANAS.');
  }
  if (offered.account !== asked.account) {
    return refuse(
      'payment_wrong_contract',
      `The payment must be on the contract ${asked.account}.`,
    );
  }
  if (differs('from'))
    return refuse('payment_wrong_sender', `The payment must come from ${must('from')}.`);
  if (differs('to'))
    return refuse('payment_wrong_recipient', `The payment must go to ${must('to')}.`);
  if (differs('quantity'))
    return refuse('payment_wrong_amount', `The payment must be ${must('quantity')}.`);
  return refuse('payment_wrong_memo', `The payment's memo must be "${must('memo')}".`);
}

/** Refuses a transaction that is not the asked payment, plus at most what a wallet may add. */
export function checkPayment(
  signed: SignedTransaction,
  asked: readonly ToSign[],
  payer: string,
  now: number,
): void {
  const payments = asked.map((each) => {
    const payment = signed.actions.find((action) => isAction(action, each));
    if (!payment) throw explainMismatch(signed, each);
    return payment;
  });
  const added = signed.actions.filter((action) => !payments.includes(action));
  const unasked = findUnaskedAction(added, payer);
  if (unasked) {
    const action = `${unasked.account}::${unasked.name}`;
    throw refuse(
      'payment_extra_action',
      `The transaction also holds ${action}, which was not asked for.`,
    );
  }
  if (signed.signatures.length === 0)
    throw refuse('payment_unsigned', 'The payment is not signed.');
  if (signed.expiresAt > now + MAX_LIFETIME_MS) {
    throw refuse('payment_expiry_too_late', 'The payment must expire within an hour.');
  }
}
