import { formatAmount } from '@bananas/domain/money/amount';
import { formatCount } from '@bananas/domain/text/format-count';
import { formatDuration } from '@bananas/domain/text/format-time';
import type { QueueAnswer, QueueItem } from '@bananas/domain/wire/operator';
import { Badge } from '@bananas/ui/feedback/badge';
import { EmptyState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useQueue } from '../api/views';
import { TransactionLink } from '../chain/transaction-link';
import { describeItem } from './describe-item';
import { EndedRefunds } from './ended-refunds';
import { ItemActions } from './item-actions';

function State({ refund, stuck, paused }: QueueItem): ReactNode {
  if (refund === 'asked') return <Badge tone="info">Refund asked</Badge>;
  if (paused) return <Badge tone="warning">Paused</Badge>;
  return stuck ? <Badge tone="danger">Stuck</Badge> : <Badge>Pending</Badge>;
}

const COLUMNS: Column<QueueItem>[] = [
  { heading: 'What', cell: (item) => item.label },
  { heading: 'Account', cell: (item) => item.account },
  { heading: 'BANANAS', numeric: true, cell: (item) => formatAmount(item.amount_units) },
  { heading: 'Waiting', numeric: true, cell: (item) => formatDuration(item.seconds_waiting) },
  { heading: 'State', cell: (item) => <State {...item} /> },
  {
    heading: 'Step',
    cell: ({ step, txid }) => (
      <>
        {step} <TransactionLink txid={txid} />
      </>
    ),
  },
  { heading: 'Why', wide: true, cell: describeItem },
];

function Items({ items, total, version }: QueueAnswer): ReactNode {
  if (total === 0) {
    return (
      <EmptyState title="Nothing is waiting">Every withdrawal and paid order is done.</EmptyState>
    );
  }
  const actions: Column<QueueItem> = {
    heading: 'Actions',
    wide: true,
    cell: (item) => <ItemActions item={item} version={version} />,
  };
  return (
    <>
      {total > items.length && (
        <p>
          The oldest {items.length} of {formatCount(total)}.
        </p>
      )}
      <RecordTable
        label="Pending jobs and orders"
        columns={[...COLUMNS, actions]}
        items={items}
        getKey={({ id }) => id}
      />
    </>
  );
}

export function QueueCard(): ReactNode {
  return (
    <Card title="Jobs and orders" icon={<Hourglass />}>
      <Loaded what="the queue" query={useQueue()}>
        {(queue) => (
          <>
            <Items {...queue} />
            <EndedRefunds refunds={queue.refunds} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
