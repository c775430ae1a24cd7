import { formatDateTime } from '@bananas/domain/format-time';
import { getConfig, listRemotes, overrideRemote, type RemoteReport } from '@bananas/host';
import { Badge } from '@bananas/ui/badge';
import { Button } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { type Column, RecordTable } from '@bananas/ui/record-table';
import { Blocks } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMs } from '../logs/format-ms';
import { OverrideForm } from './override-form';

function Failures({ failures }: RemoteReport): ReactNode {
  const last = failures.at(-1);
  if (!last) return <Badge tone="success">None</Badge>;
  return (
    <>
      <Badge tone="danger">{failures.length}</Badge>{' '}
      <small>
        {formatDateTime(last.timestamp)}: {last.message}
      </small>
    </>
  );
}

function Version({ name, version, override }: RemoteReport): ReactNode {
  if (!override) return version;
  return (
    <>
      <code>{override}</code>{' '}
      <Button variant="secondary" size="small" onClick={() => overrideRemote(name, null)}>
        Back to {version}
      </Button>
    </>
  );
}

const COLUMNS: Column<RemoteReport>[] = [
  { heading: 'Remote', cell: (remote) => <strong>{remote.name}</strong> },
  { heading: 'Version', cell: (remote) => <Version {...remote} /> },
  {
    heading: 'Load time',
    numeric: true,
    cell: ({ loadMs }) => (loadMs === null ? 'not loaded yet' : formatMs(loadMs)),
  },
  { heading: 'Failures', cell: (remote) => <Failures {...remote} /> },
];

export function RemotesCard(): ReactNode {
  const remotes = listRemotes();
  return (
    <Card title="Remotes" icon={<Blocks />}>
      <p>What is live, and how it has loaded in this browser.</p>
      <RecordTable label="Remotes" columns={COLUMNS} items={remotes} getKey={({ name }) => name} />
      {getConfig().allowRemoteOverrides && <OverrideForm names={remotes.map(({ name }) => name)} />}
    </Card>
  );
}
