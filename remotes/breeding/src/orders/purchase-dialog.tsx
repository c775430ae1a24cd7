import { bananas } from '@bananas/domain/money/amount';
import { dialogOnDemand } from '@bananas/ui/layout/on-demand';
import { type ReactNode, useEffect } from 'react';
import { offerOf } from '../../contract/breeding-rules';
import { useRules } from '../rules/use-rules';
import { SecondPassDialog } from './second-pass-dialog';
import type { Purchase } from './use-purchase';
import { WarningDialog } from './warning-dialog';

const ConfirmDialog = dialogOnDemand(
  'Pay from your balance',
  async () => (await import(/* webpackChunkName: "order" */ './confirm-dialog')).ConfirmDialog,
);
const OrderDialog = dialogOnDemand(
  'Your order',
  async () => (await import(/* webpackChunkName: "order" */ './order-dialog')).OrderDialog,
);

export function PurchaseDialog({ purchase }: { purchase: Purchase }): ReactNode {
  const { stage, busy, start, setStage } = purchase;
  const rules = useRules().data;
  const isPaying = busy || stage?.at === 'confirming';
  useEffect(() => {
    // Its code comes while the order is opened and signed, so the wallet never waits for it.
    if (isPaying) OrderDialog.preload();
  }, [isPaying]);

  const onClose = (): void => setStage(undefined);
  if (stage?.at === 'confirming') return <ConfirmDialog {...stage} {...{ purchase, onClose }} />;
  if (stage?.at === 'warned')
    return <WarningDialog {...stage.warning} onPay={stage.accept} onClose={onClose} />;
  if (stage?.at === 'paid') {
    return (
      <OrderDialog key={stage.order.order_id} known={stage.order} {...{ purchase, onClose }} />
    );
  }
  if (!stage || !rules) return null;
  return (
    <SecondPassDialog
      needless={stage.needless}
      price={bananas(rules.pass_price)}
      onBuy={() => start({ wanted: { kind: 'pass', another: true }, offer: offerOf(rules, null) })}
      onClose={onClose}
    />
  );
}
