import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Row } from '@bananas/ui/layout/layout';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import { EmptyState } from '@bananas/ui/feedback/states';
import { Archive } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Loaded } from '../api/loaded';
import { LogTables } from './log-tables';
import { useLogFile, useLogPaths, useLogUpload } from './use-repo-logs';

function LogFile({ path }: { path: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'start' });
  }, []);
  return (
    <>
      <h4 ref={heading} tabIndex={-1}>
        <code>{path}</code>
      </h4>
      <Loaded what="the file" query={useLogFile(path)}>
        {({ logs }) => <LogTables name="Uploaded log" entries={logs} />}
      </Loaded>
    </>
  );
}

function Files({ paths }: { paths: readonly string[] }): ReactNode {
  const [opened, open] = useState<{ path: string; at: number }>();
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
          onClick={({ timeStamp }) => open({ path, at: timeStamp })}
        >
          Open
        </Button>
      ),
    },
  ];
  return (
    <>
      {/* Above the list, whose height lets the page scroll to a file that is still loading. */}
      {opened && <LogFile key={opened.at} path={opened.path} />}
      <RecordTable
        scroll
        label="Repo logs"
        columns={columns}
        items={paths}
        getKey={(path) => path}
      />
    </>
  );
}

export function RepoLogsCard(): ReactNode {
  const list = useLogPaths();
  const upload = useLogUpload();
  const relist = (): void => void (list.isFetched && list.refetch());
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
            onClick={() => upload.mutate(undefined, { onSettled: relist })}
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
