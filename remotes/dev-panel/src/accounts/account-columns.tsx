import { formatAmount } from '@bananas/domain/money/amount';
import { formatDateTime } from '@bananas/domain/text/format-time';
import type { LedgerEntry } from '@bananas/domain/wire/ledger';
import type { Order } from '@bananas/domain/wire/order';
import { Badge, RarityBadge } from '@bananas/ui/feedback/badge';
import type { Column } from '@bananas/ui/lists/record-table';
import type { ReactNode } from 'react';
import { TransactionLink } from '../chain/transaction-link';

function State({ state, notice }: { state: string; notice: string | null }): ReactNode {
  return (
    <>
      <Badge tone={state === 'done' ? 'success' : 'warning'}>{state}</Badge>{' '}
      {notice && <small>{notice}</small>}
    </>
  );
}

export const HISTORY_COLUMNS: Column<LedgerEntry>[] = [
  { heading: 'When', cell: (entry) => formatDateTime(entry.at) },
  { heading: 'What', cell: (entry) => entry.title },
  {
    heading: 'BANANAS',
    numeric: true,
    cell: (entry) =>
      formatAmount(entry.direction === 'in' ? entry.amount_units : -entry.amount_units),
  },
  { heading: 'State', cell: (entry) => <State {...entry} /> },
  { heading: 'Transaction', cell: (entry) => <TransactionLink txid={entry.txid} /> },
];

export const ORDER_COLUMNS: Column<Order>[] = [
  { heading: 'When', cell: (order) => formatDateTime(order.created_at) },
  { heading: 'What', cell: (order) => order.title },
  { heading: 'BANANAS', numeric: true, cell: (order) => formatAmount(order.price_units) },
  { heading: 'State', cell: (order) => <State state={order.step} notice={order.notice} /> },
  {
    heading: 'Outcome',
    cell: ({ rarity, outcome }) => (rarity ? <RarityBadge rarity={rarity} /> : outcome),
  },
  { heading: 'Payment', cell: (order) => <TransactionLink txid={order.payment_tx} /> },
  { heading: 'Mint', cell: (order) => <TransactionLink txid={order.tx} /> },
];
