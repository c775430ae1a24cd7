import { ensureWalletToken, useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Row } from '@bananas/ui/layout/layout';
import { EmptyState, ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import { useMutation } from '@tanstack/react-query';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './order-list.module.css';
import { OrderRow } from './order-row';
import { useOrders } from './use-orders';

function Orders({ account }: { account: string }): ReactNode {
  const { hasToken } = useWallet();
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } =
    useOrders(account);
  // The wallet dialog shows any failure.
  const proof = useMutation({ mutationFn: ensureWalletToken });

  if (!hasToken) {
    return (
      <Row spread>
        <p>Your passes and breeds, also from other devices. One free signature shows them.</p>
        <Button variant="secondary" busy={proof.isPending} onClick={() => proof.mutate()}>
          Show my orders
        </Button>
      </Row>
    );
  }
  if (!data) {
    if (!error) return <LoadingState>Loading your orders…</LoadingState>;
    return (
      <ErrorState title="Failed to load your orders" onRetry={() => void refetch()}>
        {error.message}
      </ErrorState>
    );
  }
  if (data.length === 0) {
    return <EmptyState title="No orders yet">Each pass and breed will be listed here.</EmptyState>;
  }
  return (
    <>
      <ul className={styles.list} aria-label="Your orders">
        {data.map((order) => (
          <OrderRow key={order.order_id} known={order} />
        ))}
      </ul>
      {hasNextPage && (
        <Button variant="secondary" busy={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          Show older orders
        </Button>
      )}
    </>
  );
}

export function OrderList({ account }: { account: string }): ReactNode {
  return (
    <Card title="Your Orders" icon={<ReceiptText />}>
      <Orders account={account} />
    </Card>
  );
}
