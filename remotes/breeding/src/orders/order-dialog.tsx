import { formatAmount } from '@bananas/domain/money/amount';
import { STILL_LOOKING } from '@bananas/domain/wire/order';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Dialog } from '@bananas/ui/layout/dialog';
import { Columns } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';
import type { Order } from '../../contract/orders';
import { VerifyButton } from '../fairness/verify-button';
import { StakeIt } from '../staking/stake-it';
import { OrderLinks } from './order-links';
import { OrderSteps } from './order-steps';
import { Reveal } from './reveal';
import { isOver, useOrder } from './use-order';
import type { Purchase } from './use-purchase';

interface Props {
  known: Order;
  purchase: Purchase;
  onClose: () => void;
}

interface StandingProps extends ReturnType<typeof useOrder> {
  purchase: Purchase;
}

function Standing({ order, payment, purchase }: StandingProps): ReactNode {
  const isSending = payment && payment.state !== 'failed' && !payment.description;
  if (order.pay === 'balance' && order.step === 'sign' && isSending) {
    return <output>Paying and drawing…</output>;
  }
  if (payment?.state === 'unconfirmed' && !payment.received) {
    return (
      <Notice title={purchase.busy ? 'Sending your payment…' : 'Not yet confirmed'}>
        The server has not said yet whether it has your payment. We keep asking, and it cannot be
        taken twice.
      </Notice>
    );
  }
  if (order.notice === STILL_LOOKING) return <Notice>{STILL_LOOKING}</Notice>;
  if (order.step === 'sign' && payment?.state !== 'unconfirmed') {
    return (
      <>
        <Notice tone="danger">{payment?.description ?? order.notice ?? 'Nothing was paid.'}</Notice>
        {order.pay === 'balance' && order.kind === 'breed' && (
          <small>
            Trying again keeps the same draw. If the order expires unpaid, Verify under Your Orders
            shows what it would have drawn.
          </small>
        )}
        <Button busy={purchase.busy} onClick={() => purchase.again(order)}>
          {order.pay === 'balance' ? 'Try again' : 'Sign again'}
        </Button>
      </>
    );
  }
  return (
    <>
      {order.notice && (
        <Notice tone="warning" title="This is taking longer, but nothing is lost">
          {order.notice}
        </Notice>
      )}
      <Notice>
        You can close this, or the tab: a paid order is finished without you and waits under Your
        Orders.
      </Notice>
    </>
  );
}

export function OrderDialog({ known, purchase, onClose }: Props): ReactNode {
  const followed = useOrder(known);
  const { order, readAt, payment } = followed;
  const isUnconfirmed = payment?.state === 'unconfirmed';
  const { kind, step } = order;
  const isBred = kind === 'breed' && step === 'done';
  const actions = isOver(order) && (
    <>
      <VerifyButton order={order} />
      <Button variant={isBred ? 'secondary' : 'primary'} onClick={onClose}>
        Done
      </Button>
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
      {isBred && (
        <Columns min={120} gap={3}>
          {order.outcome === 'mint' && <StakeIt id={order.likely_asset_id} />}
          <Button busy={purchase.busy} onClick={() => purchase.again(order)}>
            Breed again
          </Button>
        </Columns>
      )}
      {step === 'expired' && <Notice>This order expired unpaid. Nothing was charged.</Notice>}
      {step === 'refunded' && (
        <Notice>
          The mint could not be made, so {formatAmount(order.price_units)} BANANAS went to your
          off-chain balance. You can withdraw them in the staking panel.
        </Notice>
      )}
      {step === 'done' && order.outcome === 'mint' && isUnconfirmed && (
        <small>The mint is sent and not yet final. We will tell you when it is.</small>
      )}
      {!isOver(order) && (
        <>
          <OrderSteps order={order} readAt={readAt} sending={isUnconfirmed} />
          <Standing {...followed} purchase={purchase} />
        </>
      )}
      <OrderLinks order={order} />
    </Dialog>
  );
}
