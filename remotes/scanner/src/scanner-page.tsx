import { Card } from '@bananas/ui/card';
import { DownloadButton } from '@bananas/ui/download-button';
import { Columns } from '@bananas/ui/layout';
import { Section } from '@bananas/ui/section';
import type { ReactNode } from 'react';
import { ScanForm } from './input/scan-form';
import { ScanResults } from './results/scan-results';
import { StatusGuide } from './results/status-guide';
import { toCsv } from './results/to-csv';
import { useScan } from './scan/use-scan';

export function ScannerPage(): ReactNode {
  const scanner = useScan();
  const { linked, scan, result, start } = scanner;
  const rows = result.isSuccess && !result.isFetching ? result.data.rows : [];
  const fileName = `stake-scan-${scan?.mode === 'wallet' ? scan.wallet : 'assets'}.csv`;

  return (
    <Section
      level={1}
      tone="sky"
      sticker="Look before you buy"
      title="Stake Lock Scanner"
      lead="See which bananas are staked, who holds them and how long they stay locked."
    >
      <Columns min={400}>
        <Card>
          <ScanForm linked={linked} scanning={result.isFetching} onScan={start}>
            <DownloadButton
              disabled={rows.length === 0}
              makeFile={() => new File([toCsv(rows)], fileName, { type: 'text/csv' })}
            >
              Export CSV
            </DownloadButton>
          </ScanForm>
        </Card>
        <StatusGuide />
      </Columns>
      <ScanResults {...scanner} />
    </Section>
  );
}
