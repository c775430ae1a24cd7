import { formatDateTime } from '@bananas/domain/text/format-time';
import { getConfig, listRemotes, overrideRemote, type RemoteReport } from '@bananas/host';
import { Badge } from '@bananas/ui/feedback/badge';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import { Blocks } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNow } from '../api/use-now';
import { useReleases } from '../api/views';
import { formatMs } from '../logs/format-ms';
import { OverrideForm } from './override-form';

const REREAD_MS = 5000;

function Failures({ failures, loadMs }: RemoteReport): ReactNode {
  const last = failures.at(-1);
  if (!last) return <Badge tone={loadMs === null ? 'neutral' : 'success'}>None</Badge>;
  return (
    <>
      <Badge tone="danger">{failures.length}</Badge>{' '}
      <small>
        {formatDateTime(last.timestamp)}: {last.message}
      </small>
    </>
  );
}

/** A tab keeps the releases that it started with, so the site may have moved on. */
function OwnVersion({ name, version }: Pick<RemoteReport, 'name' | 'version'>): ReactNode {
  const releases = useReleases().data?.releases ?? [];
  const live = releases.find(({ remote, role }) => remote === name && role === 'live')?.version;
  if (live === undefined || live === version) return version;
  return (
    <>
      {version} <Badge tone="warning">{`${live} is live`}</Badge>
    </>
  );
}

function Version({ name, version, override }: RemoteReport): ReactNode {
  if (!override) return <OwnVersion name={name} version={version} />;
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
  // The shell tells no one of a load or a failure, so the list is read again and again.
  useNow(REREAD_MS);
  const remotes = listRemotes();
  return (
    <Card title="Remotes" icon={<Blocks />}>
      <p>What this tab runs, and how it has loaded here.</p>
      <RecordTable label="Remotes" columns={COLUMNS} items={remotes} getKey={({ name }) => name} />
      {getConfig().allowRemoteOverrides && <OverrideForm names={remotes.map(({ name }) => name)} />}
    </Card>
  );
}
