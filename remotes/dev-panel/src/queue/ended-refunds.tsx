import { formatAmount } from '@bananas/domain/money/amount';
import { formatDateTime } from '@bananas/domain/text/format-time';
import type { EndedRefund } from '@bananas/domain/wire/operator';
import { Badge } from '@bananas/ui/feedback/badge';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import type { ReactNode } from 'react';
import { TransactionLink } from '../chain/transaction-link';

function Outcome({ outcome, txid }: EndedRefund): ReactNode {
  if (outcome === 'refunded') return <Badge tone="success">Refunded</Badge>;
  return (
    <>
      <Badge tone="warning">Not refunded</Badge> It landed on chain first.{' '}
      <TransactionLink txid={txid} />
    </>
  );
}

const COLUMNS: Column<EndedRefund>[] = [
  { heading: 'What', cell: (refund) => refund.label },
  { heading: 'Account', cell: (refund) => refund.account },
  { heading: 'BANANAS', numeric: true, cell: (refund) => formatAmount(refund.amount_units) },
  { heading: 'Ended', cell: (refund) => formatDateTime(refund.ended_at) },
  { heading: 'Outcome', wide: true, cell: (refund) => <Outcome {...refund} /> },
];

export function EndedRefunds({ refunds }: { refunds: EndedRefund[] }): ReactNode {
  if (refunds.length === 0) return null;
  const title = 'Your refunds of the last week';
  return (
    <>
      <h4>{title}</h4>
      <RecordTable label={title} columns={COLUMNS} items={refunds} getKey={({ id }) => id} />
    </>
  );
}
