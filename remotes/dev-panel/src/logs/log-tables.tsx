import type { LogEntry } from '@bananas/domain/wire/logs';
import { Badge } from '@bananas/ui/feedback/badge';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import { EmptyState } from '@bananas/ui/feedback/states';
import type { ReactNode } from 'react';
import { formatMs } from './format-ms';
import { latencies, type Latency } from './latencies';

const SHOWN = 100;

const LATENCY_COLUMNS: Column<Latency>[] = [
  { heading: 'Call', wide: true, cell: ({ call }) => <code>{call}</code> },
  { heading: 'Count', numeric: true, cell: ({ count }) => count },
  { heading: 'Failed', numeric: true, cell: ({ failures }) => failures },
  { heading: 'p50', numeric: true, cell: ({ p50 }) => formatMs(p50) },
  { heading: 'p95', numeric: true, cell: ({ p95 }) => formatMs(p95) },
  { heading: 'p99', numeric: true, cell: ({ p99 }) => formatMs(p99) },
];

function Result({ success, message }: LogEntry): ReactNode {
  return (
    <>
      {success === false ? <Badge tone="danger">Failed</Badge> : <Badge tone="success">OK</Badge>}{' '}
      {message && <small>{message}</small>}
    </>
  );
}

const ENTRY_COLUMNS: Column<LogEntry>[] = [
  { heading: 'Time', cell: ({ timestamp }) => new Date(timestamp).toLocaleTimeString('en-GB') },
  { heading: 'Category', cell: ({ category }) => category },
  { heading: 'Action', wide: true, cell: ({ action }) => <code>{action}</code> },
  {
    heading: 'Duration',
    numeric: true,
    cell: ({ duration }) => typeof duration === 'number' && formatMs(duration),
  },
  { heading: 'Result', cell: (entry) => <Result {...entry} /> },
];

/** `name` tells the tables of two logs apart. */
export function LogTables({
  name,
  entries,
}: {
  name: string;
  entries: readonly LogEntry[];
}): ReactNode {
  if (entries.length === 0)
    return <EmptyState title="No logs">Calls appear here as they are made.</EmptyState>;
  const latest = entries.slice(-SHOWN).toReversed();
  return (
    <>
      <h4>Latency of each call</h4>
      <RecordTable
        scroll
        label={`${name}: latency`}
        columns={LATENCY_COLUMNS}
        items={latencies(entries)}
        getKey={({ call }) => call}
      />
      <h4>
        Last {latest.length} of {entries.length}
      </h4>
      <RecordTable
        scroll
        label={`${name}: entries`}
        columns={ENTRY_COLUMNS}
        items={latest}
        getKey={(_, row) => row}
      />
    </>
  );
}
