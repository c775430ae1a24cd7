import { errorCode } from '@bananas/domain/errors';
import { formatCount } from '@bananas/domain/text/format-count';
import { Card } from '@bananas/ui/layout/card';
import { Notice } from '@bananas/ui/feedback/notice';
import { Progress } from '@bananas/ui/feedback/progress';
import { EmptyState, ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Scan, type ScanProgress, whyScanFailed } from '../scan/run-scan';
import type { Scanner } from '../scan/use-scan';
import { LeftOut } from './left-out';
import { ResultTable } from './result-table';

function Running({ scan, progress }: { scan: Scan; progress: ScanProgress }): ReactNode {
  const label = progress.waiting
    ? 'The scanner is busy. Waiting for our turn…'
    : 'Checking stakes…';
  if (scan.mode === 'wallet') return <LoadingState>{label}</LoadingState>;
  const [value, max] = [progress.scanned, scan.ids.length];
  const detail = `${formatCount(value)} / ${formatCount(max)}`;
  return <Progress {...{ label, value, max, detail }} />;
}

function whyEmpty(scan: Scan): string {
  if (scan.mode === 'assets') return 'Nothing here is an NFT of this collection.';
  return scan.includeInactive
    ? `${scan.wallet} holds no parents or Land, and has never staked any.`
    : `${scan.wallet} has no active stakes. Include inactive to see what it holds.`;
}

function Outcome({ scan, result, progress }: Scanner): ReactNode {
  if (!scan) return <EmptyState title="No results">Enter a wallet or asset ids above.</EmptyState>;
  if (result.isFetching || result.isPending) return <Running scan={scan} progress={progress} />;
  if (errorCode(result.error) === 'wallet_not_found') {
    return <EmptyState title="No results">{whyScanFailed(result.error)}</EmptyState>;
  }
  if (result.isError) {
    return (
      <ErrorState title="The scan did not finish" onRetry={() => void result.refetch()}>
        {whyScanFailed(result.error)}
      </ErrorState>
    );
  }
  const { rows, notFound, stale } = result.data;
  return (
    <>
      {stale && (
        <Notice tone="warning" title="These results may be out of date">
          The NFT index is behind, busy or not answering, so a recent transfer, mint or burn may be
          missing. Scan again in a minute, and before you buy.
        </Notice>
      )}
      <LeftOut title="Not found" values={notFound}>
        This collection has no NFT with these ids. A new mint can take a minute to appear.
      </LeftOut>
      {rows.length > 0 ? (
        <ResultTable rows={rows} />
      ) : (
        <EmptyState title="No results">{whyEmpty(scan)}</EmptyState>
      )}
    </>
  );
}

export function ScanResults(scanner: Scanner): ReactNode {
  const { scan } = scanner;
  const title = scan?.mode === 'wallet' ? `Results for ${scan.wallet}` : 'Results';
  return (
    <Card level={2} title={title} icon={<ListChecks />}>
      {scan?.mode === 'assets' && (
        <>
          <LeftOut title="Rounded by a spreadsheet" values={scan.rounded}>
            Their last digits are lost, so they were not scanned. Format the column as text, then
            fill it again from the source.
          </LeftOut>
          <LeftOut title="Not asset ids" values={scan.unreadable}>
            These were not scanned. A link to a sale does not say which NFT it is for.
          </LeftOut>
          {scan.repeats > 0 && <p>Repeats scanned once: {formatCount(scan.repeats)}</p>}
        </>
      )}
      <Outcome {...scanner} />
    </Card>
  );
}
