import { formatAmount } from '@bananas/domain/money/amount';
import type { Payout } from '@bananas/backend/outbox/read-payouts';

export function describePayout(payout: Omit<Payout, 'txid' | 'block'>): string {
  const { kind, account, amount, template_id } = payout;
  return kind === 'mint'
    ? `an NFT of template ${template_id} to ${account}`
    : `${formatAmount(amount ?? 0n)} BANANAS to ${account}`;
}
