import { errorMessage } from '@bananas/domain/errors';
import { ensureWalletToken, useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { DownloadButton } from '@bananas/ui/controls/download-button';
import { ListFailure } from '@bananas/ui/feedback/list-failure';
import { EmptyState, ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { Row } from '@bananas/ui/layout/layout';
import { VirtualGrid } from '@bananas/ui/lists/virtual-grid';
import { useMutation } from '@tanstack/react-query';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { HistoryRow } from './history-row';
import { readWholeHistory, useHistory } from './read-history';

async function makeCsv(account: string): Promise<File> {
  const [items, { toCsv }] = await Promise.all([readWholeHistory(), import('./to-csv')]);
  return new File([toCsv(items)], `bananas-history-${account}.csv`, { type: 'text/csv' });
}

function Items({ account }: { account: string }): ReactNode {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } =
    useHistory(account);
  const retry = (): void => void refetch();
  if (!data) {
    if (!error) return <LoadingState>Loading your history…</LoadingState>;
    return (
      <ErrorState title="Failed to load your history" onRetry={retry}>
        {errorMessage(error)}
      </ErrorState>
    );
  }
  return (
    <>
      {error && (
        <ListFailure whole onRetry={retry}>
          {errorMessage(error)}
        </ListFailure>
      )}
      {data.length === 0 ? (
        <EmptyState title="Nothing here yet">
          Your claims, withdrawals, orders and burns will be listed here.
        </EmptyState>
      ) : (
        <VirtualGrid
          label="History"
          items={data}
          getKey={({ id }) => id}
          rowHeight={64}
          renderItem={(item) => <HistoryRow item={item} />}
        />
      )}
      {hasNextPage && (
        <Button variant="secondary" busy={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          Load older
        </Button>
      )}
    </>
  );
}

/** It waits for a wallet token, so that opening the page never opens the wallet. */
export function HistoryCard({ account }: { account: string }): ReactNode {
  const { hasToken } = useWallet();
  // The wallet dialog shows any failure.
  const proof = useMutation({ mutationFn: ensureWalletToken });
  return (
    <Card
      id="history"
      title="History"
      icon={<ReceiptText />}
      actions={
        hasToken && (
          <DownloadButton size="small" makeFile={() => makeCsv(account)}>
            Export CSV
          </DownloadButton>
        )
      }
    >
      {hasToken ? (
        <Items account={account} />
      ) : (
        <Row spread>
          <p>Prove that this account is yours to see its history. It is free.</p>
          <Button variant="secondary" busy={proof.isPending} onClick={() => proof.mutate()}>
            Show history
          </Button>
        </Row>
      )}
    </Card>
  );
}
