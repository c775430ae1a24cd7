import { useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Row } from '@bananas/ui/layout/layout';
import { EmptyState } from '@bananas/ui/feedback/states';
import { VirtualGrid } from '@bananas/ui/lists/virtual-grid';
import { ReceiptText } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { verifyWallet } from '../wallet/verify-wallet';
import { firstRows } from '../lists/first-rows';
import { describeLoad } from '../lists/load-state';
import { LoadStatus } from '../lists/load-status';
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
          firstRows={firstRows(5, '/account#history', 'See the whole history')}
          renderItem={(entry) => <HistoryRow entry={entry} />}
        />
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
