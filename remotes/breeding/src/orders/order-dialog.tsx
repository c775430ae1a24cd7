import { formatAmount } from '@bananas/domain/amount';
import type { Order } from '@bananas/domain/wire/orders';
import { Button } from '@bananas/ui/button';
import { Dialog } from '@bananas/ui/dialog';
import { Notice } from '@bananas/ui/notice';
import type { ReactNode } from 'react';
import { VerifyButton } from '../fairness/verify-dialog';
import { OrderLinks } from './order-links';
import { OrderSteps } from './order-steps';
import { Reveal } from './reveal';
import { isOver, useOrder } from './use-order';
import type { Purchase } from './use-purchase';

interface Props {
  known: Order;
  /** Only the page that opened an order can pay it. */
  purchase?: Purchase;
  onClose: () => void;
}

function Waiting({
  order,
  readAt,
  purchase,
}: {
  order: Order;
  readAt: number;
  purchase: Purchase | undefined;
}): ReactNode {
  const unpaid = order.step === 'sign' && !purchase?.busy;
  return (
    <>
      <OrderSteps order={order} readAt={readAt} sending={purchase?.busy} />
      {unpaid ? (
        <>
          <Notice tone="danger">
            {purchase?.problem ?? order.notice ?? 'No payment has arrived.'}
          </Notice>
          {purchase && <Button onClick={purchase.signAgain}>Sign again</Button>}
        </>
      ) : (
        <>
          {order.notice && (
            <Notice tone="warning" title="This is taking longer, but nothing is lost">
              {order.notice}
            </Notice>
          )}
          <Notice>
            You can close this, or the tab: a paid order is finished without you and waits under
            Your Orders.
          </Notice>
        </>
      )}
    </>
  );
}

export function OrderDialog({ known, purchase, onClose }: Props): ReactNode {
  const { order, readAt } = useOrder(known);
  const { kind, step } = order;
  const actions = isOver(order) && (
    <>
      <VerifyButton order={order} />
      <Button onClick={onClose}>Done</Button>
    </>
  );
  return (
    <Dialog
      title={kind === 'pass' ? 'Your Breed Pass' : 'Your Breed'}
      onClose={onClose}
      actions={actions}
    >
      <div aria-live="polite">
        <Reveal order={order} />
      </div>
      {step === 'expired' && <Notice>This order expired unpaid. Nothing was charged.</Notice>}
      {step === 'refunded' && (
        <Notice>
          The mint could not be made, so {formatAmount(order.price_units)} BANANAS went to your
          off-chain balance. You can withdraw them in the staking panel.
        </Notice>
      )}
      {!isOver(order) && <Waiting order={order} readAt={readAt} purchase={purchase} />}
      <OrderLinks order={order} />
    </Dialog>
  );
}
