import { formatAmount } from '@bananas/domain/money/amount';

/** Undefined when the balance covers the price. */
export function describeShortfall(balance: bigint, price: bigint): string | undefined {
  if (balance >= price) return undefined;
  return `Too few BANANAS: this takes ${formatAmount(price)} and your wallet holds ${formatAmount(balance)}. Withdraw your staking rewards or get more first.`;
}
