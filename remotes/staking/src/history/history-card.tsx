import { useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { Row } from '@bananas/ui/layout';
import { EmptyState } from '@bananas/ui/states';
import { VirtualGrid } from '@bananas/ui/virtual-grid';
import { ReceiptText } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { verifyWallet } from '../moves/verify-wallet';
import { describeLoad } from '../panel/load';
import { LoadStatus } from '../panel/load-status';
import { HistoryRow } from './history-row';
import { useHistory } from './use-history';

function Entries({ account }: { account: string }): ReactNode {
  const history = useHistory(account);
  const entries = history.data;
  return (
    <>
      <LoadStatus
        {...describeLoad('history', history, entries !== undefined)}
        loaded={0}
        things="history"
      />
      {entries?.length === 0 && <EmptyState title="No claims or withdrawals yet" />}
      {entries && entries.length > 0 && (
        <VirtualGrid
          label="Claims and withdrawals"
          items={entries}
          getKey={({ id }) => id}
          rowHeight={64}
          maxHeight={380}
          renderItem={(entry) => <HistoryRow entry={entry} />}
        />
      )}
      {history.hasNextPage && (
        <Button
          variant="secondary"
          size="small"
          busy={history.isFetchingNextPage}
          onClick={() => void history.fetchNextPage()}
        >
          Load older
        </Button>
      )}
    </>
  );
}

export const HistoryCard = memo(function HistoryCard({ account }: { account: string }): ReactNode {
  const { hasToken } = useWallet();
  return (
    <Card title="History" icon={<ReceiptText />}>
      {hasToken ? (
        <Entries account={account} />
      ) : (
        <Row spread>
          <p>Prove that this account is yours to see its claims and withdrawals. It is free.</p>
          <Button variant="secondary" onClick={() => void verifyWallet()}>
            Show history
          </Button>
        </Row>
      )}
    </Card>
  );
});
