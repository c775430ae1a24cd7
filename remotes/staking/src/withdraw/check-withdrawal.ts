import { formatAmount } from '@bananas/domain/money/amount';
import { parseTypedAmount, type TypedAmount } from '@bananas/domain/money/typed-amount';

export interface WithdrawalLimits {
  balance: bigint;
  least: bigint;
}

export function checkWithdrawal(text: string, { balance, least }: WithdrawalLimits): TypedAmount {
  const typed = parseTypedAmount(text);
  if (typed.units === undefined) return typed;
  if (typed.units > balance) {
    return { problem: `Your off-chain balance is only ${formatAmount(balance)} BANANAS.` };
  }
  if (typed.units < least) {
    return { problem: `The smallest withdrawal is ${formatAmount(least)} BANANAS.` };
  }
  return typed;
}
