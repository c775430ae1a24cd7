import { formatAmount } from '@bananas/domain/money/amount';
import { formatDateTime } from '@bananas/domain/text/format-time';
import type { HistoryEntry } from '@bananas/staking/contract/history';
import type { Order } from '@bananas/breeding/contract/orders';
import { Badge, RarityBadge } from '@bananas/ui/feedback/badge';
import type { Column } from '@bananas/ui/lists/record-table';
import type { ReactNode } from 'react';
import { TransactionLink } from '../chain/transaction-link';

const ENTRY_KINDS: Record<HistoryEntry['kind'], string> = {
  claim: 'Claim',
  unstake: 'Unstake',
  moved: 'NFT moved',
  correction: 'Taken back',
  withdrawal: 'Withdrawal',
  order_refund: 'Order refund',
  import: 'Import',
};

function State({ state, notice }: { state: string; notice: string | null }): ReactNode {
  return (
    <>
      <Badge tone={state === 'done' ? 'success' : 'warning'}>{state}</Badge>{' '}
      {notice && <small>{notice}</small>}
    </>
  );
}

export const HISTORY_COLUMNS: Column<HistoryEntry>[] = [
  { heading: 'When', cell: (entry) => formatDateTime(entry.at) },
  { heading: 'What', cell: (entry) => ENTRY_KINDS[entry.kind] },
  { heading: 'BANANAS', numeric: true, cell: (entry) => formatAmount(entry.amount_units) },
  { heading: 'State', cell: (entry) => <State {...entry} /> },
  { heading: 'Transaction', cell: (entry) => <TransactionLink txid={entry.txid} /> },
];

export const ORDER_COLUMNS: Column<Order>[] = [
  { heading: 'When', cell: (order) => formatDateTime(order.created_at) },
  { heading: 'What', cell: (order) => (order.kind === 'pass' ? 'Breed Pass' : 'Breed') },
  { heading: 'BANANAS', numeric: true, cell: (order) => formatAmount(order.price_units) },
  { heading: 'State', cell: (order) => <State state={order.step} notice={order.notice} /> },
  {
    heading: 'Outcome',
    cell: ({ rarity, outcome }) => (rarity ? <RarityBadge rarity={rarity} /> : outcome),
  },
  { heading: 'Payment', cell: (order) => <TransactionLink txid={order.payment_tx} /> },
  { heading: 'Mint', cell: (order) => <TransactionLink txid={order.tx} /> },
];
