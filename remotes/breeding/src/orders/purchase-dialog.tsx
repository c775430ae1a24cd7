import type { ReactNode } from 'react';
import { OrderDialog } from './order-dialog';
import type { Purchase } from './use-purchase';

export function PurchaseDialog({ purchase }: { purchase: Purchase }): ReactNode {
  return (
    purchase.order && (
      <OrderDialog known={purchase.order} purchase={purchase} onClose={purchase.dismiss} />
    )
  );
}
