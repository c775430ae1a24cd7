import { type ReactNode, useEffect } from 'react';
import { LazyOrderDialog } from './lazy-order-dialog';
import { StakingWarningDialog } from '../staking/staking-warning-dialog';
import type { Purchase } from './use-purchase';

export function PurchaseDialog({ purchase }: { purchase: Purchase }): ReactNode {
  useEffect(() => {
    // Its code comes while the order is opened and signed, so the wallet never waits for it.
    if (purchase.busy) LazyOrderDialog.preload();
  }, [purchase.busy]);
  const { warning, acceptWarning, dismiss } = purchase;
  if (warning) return <StakingWarningDialog {...warning} onPay={acceptWarning} onClose={dismiss} />;
  return (
    purchase.order && (
      <LazyOrderDialog known={purchase.order} purchase={purchase} onClose={purchase.dismiss} />
    )
  );
}
