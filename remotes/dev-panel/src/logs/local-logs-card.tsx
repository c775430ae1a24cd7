import { performanceLog } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { DownloadButton } from '@bananas/ui/controls/download-button';
import { Row } from '@bananas/ui/layout/layout';
import { Gauge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LogTables } from './log-tables';

function logFile(): File {
  const json = JSON.stringify(performanceLog.read(), null, 2);
  return new File([json], 'performance-logs.json', { type: 'application/json' });
}

export function LocalLogsCard(): ReactNode {
  const [entries, setEntries] = useState(performanceLog.read);
  const refresh = (): void => setEntries(performanceLog.read());

  function clear(): void {
    performanceLog.clear();
    refresh();
  }

  return (
    <Card
      title="Local performance logs"
      icon={<Gauge />}
      actions={
        <Row gap={2}>
          <Button size="small" onClick={refresh}>
            Refresh
          </Button>
          <Button variant="secondary" size="small" onClick={clear}>
            Clear
          </Button>
          <DownloadButton size="small" makeFile={logFile}>
            Export JSON
          </DownloadButton>
        </Row>
      }
    >
      <LogTables name="Local logs" entries={entries} />
    </Card>
  );
}
