import { Button } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { Row } from '@bananas/ui/layout';
import { type Column, RecordTable } from '@bananas/ui/record-table';
import { EmptyState } from '@bananas/ui/states';
import { Archive } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../api/loaded';
import { LogTables } from './log-tables';
import { useLogFile, useLogPaths, useLogUpload } from './use-repo-logs';

function LogFile({ path }: { path: string }): ReactNode {
  return (
    <>
      <h4>
        <code>{path}</code>
      </h4>
      <Loaded what="the file" query={useLogFile(path)}>
        {({ logs }) => <LogTables name="Uploaded log" entries={logs} />}
      </Loaded>
    </>
  );
}

function Files({ paths }: { paths: readonly string[] }): ReactNode {
  const [opened, open] = useState<string>();
  if (paths.length === 0) return <EmptyState title="Nothing has been uploaded" />;
  const columns: Column<string>[] = [
    { heading: 'File', wide: true, cell: (path) => <code>{path}</code> },
    {
      heading: 'Contents',
      numeric: true,
      cell: (path) => (
        <Button
          variant="secondary"
          size="small"
          aria-label={`Open ${path}`}
          onClick={() => open(path)}
        >
          Open
        </Button>
      ),
    },
  ];
  return (
    <>
      <RecordTable
        scroll
        label="Repo logs"
        columns={columns}
        items={paths}
        getKey={(path) => path}
      />
      {opened && <LogFile path={opened} />}
    </>
  );
}

export function RepoLogsCard(): ReactNode {
  const list = useLogPaths();
  const upload = useLogUpload();
  return (
    <Card
      title="Repo logs"
      icon={<Archive />}
      actions={
        <Row gap={2}>
          <Button size="small" busy={list.isFetching} onClick={() => void list.refetch()}>
            List latest
          </Button>
          <Button
            variant="secondary"
            size="small"
            busy={upload.isPending}
            onClick={() => upload.mutate()}
          >
            Upload current logs
          </Button>
        </Row>
      }
    >
      <p>Every visitor's browser uploads its log once a minute, and when the page is hidden.</p>
      {(list.isFetching || list.isFetched) && (
        <Loaded what="the list" query={list}>
          {({ paths }) => <Files paths={paths} />}
        </Loaded>
      )}
    </Card>
  );
}
