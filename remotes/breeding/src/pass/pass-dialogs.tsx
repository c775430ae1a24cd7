import { bananas } from '@bananas/domain/money/amount';
import type { ReactNode } from 'react';
import { offerOf } from '../../contract/breeding-rules';
import { PurchaseDialog } from '../orders/purchase-dialog';
import type { Purchase } from '../orders/use-purchase';
import { useRules } from '../rules/use-rules';
import { SecondPassDialog } from './second-pass-dialog';

export function PassDialogs({ purchase }: { purchase: Purchase }): ReactNode {
  const { needless, start, dismiss } = purchase;
  const rules = useRules().data;
  if (!needless || !rules) return <PurchaseDialog purchase={purchase} />;
  const buy = (): void => start({ kind: 'pass', another: true }, offerOf(rules, null));
  return (
    <SecondPassDialog
      needless={needless}
      price={bananas(rules.pass_price)}
      onBuy={buy}
      onClose={dismiss}
    />
  );
}
