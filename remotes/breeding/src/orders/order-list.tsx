import { ensureWalletToken, useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Card } from '@bananas/ui/layout/card';
import { Row } from '@bananas/ui/layout/layout';
import { EmptyState, ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import { useMutation } from '@tanstack/react-query';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Order } from '../../contract/orders';
import styles from './order-list.module.css';
import { OrderRow } from './order-row';
import { PurchaseDialog } from './purchase-dialog';
import { useOrders } from './use-orders';
import { usePurchase } from './use-purchase';
import { useUntakenOrders } from './use-untaken-orders';

function Orders({
  account,
  onView,
}: {
  account: string;
  onView: (order: Order) => void;
}): ReactNode {
  const { hasToken } = useWallet();
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } =
    useOrders(account);
  const untaken = useUntakenOrders(account);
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
  const listed = new Set(data.map(({ order_id }) => order_id));
  const orders = [...untaken.orders.filter(({ order_id }) => !listed.has(order_id)), ...data];
  if (orders.length + untaken.unknown === 0) {
    return <EmptyState title="No orders yet">Each pass and breed will be listed here.</EmptyState>;
  }
  return (
    <>
      {untaken.unknown > 0 && (
        <Notice tone="warning">
          {`The server has not said what became of ${untaken.unknown} of your refused payments from the balance.`}
        </Notice>
      )}
      <ul className={styles.list} aria-label="Your orders">
        {orders.map((order) => (
          <OrderRow key={order.order_id} known={order} onView={onView} />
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
  const purchase = usePurchase();
  return (
    <Card title="Your Orders" icon={<ReceiptText />}>
      <Orders account={account} onView={(order) => purchase.setStage({ at: 'paid', order })} />
      <PurchaseDialog purchase={purchase} />
    </Card>
  );
}
