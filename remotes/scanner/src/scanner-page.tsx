import { Card } from '@bananas/ui/layout/card';
import { DownloadButton } from '@bananas/ui/controls/download-button';
import { Section } from '@bananas/ui/layout/section';
import { type ReactNode, useRef } from 'react';
import { ScanForm } from './input/scan-form';
import { ScanResults } from './results/scan-results';
import { StatusGuide } from './results/status-guide';
import type { Scan } from './scan/run-scan';
import { useScan } from './scan/use-scan';
import styles from './scanner-page.module.css';

export function ScannerPage(): ReactNode {
  const scanner = useScan();
  const { linked, scan, result, start } = scanner;
  const rows = result.isSuccess && !result.isFetching ? result.data.rows : [];
  const fileName = `stake-scan-${scan?.mode === 'wallet' ? scan.wallet : 'assets'}.csv`;
  const results = useRef<HTMLDivElement>(null);

  function startAndShow(next: Scan): void {
    start(next);
    results.current?.scrollIntoView({ block: 'nearest' });
  }

  async function makeFile(): Promise<File> {
    const { toCsv } = await import(/* webpackChunkName: "tables" */ './results/to-csv');
    return new File([toCsv(rows)], fileName, { type: 'text/csv' });
  }

  return (
    <Section
      level={1}
      tone="sky"
      sticker="Look before you buy"
      title="Stake Lock Scanner"
      lead="See which bananas are staked, who holds them and how long they stay locked."
    >
      <div className={styles.layout}>
        <Card>
          <ScanForm linked={linked} scanning={result.isFetching} onScan={startAndShow}>
            <DownloadButton disabled={rows.length === 0} makeFile={makeFile}>
              Export CSV
            </DownloadButton>
          </ScanForm>
        </Card>
        <div ref={results} className={styles.results}>
          <ScanResults {...scanner} />
        </div>
        <StatusGuide />
      </div>
    </Section>
  );
}
