import { lowestFee, offerOf } from '../../contract/breeding-rules';
import { Order, PASS_COMING, PASS_REQUIRED } from '../../contract/orders';
import { bananas } from '@bananas/domain/money/amount';
import { toast } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Columns } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { BalanceButton } from '../holdings/balance-button';
import { Shortfall } from '../holdings/shortfall';
import { usePass } from '../holdings/use-pass';
import { PurchaseDialog } from '../orders/purchase-dialog';
import { useBreedUnderWay } from '../orders/use-breed-under-way';
import { type Intent, type Purchase, usePurchase } from '../orders/use-purchase';
import { RulesFailure } from '../rules/not-known';
import { useRules } from '../rules/use-rules';
import type { Parent } from './find-parents';
import { PairPanel } from './pair-panel';

interface BreedPanelProps {
  parents: readonly Parent[];
  docked: boolean;
}

/** Beside the button that paid, which may be all that a phone shows once the dialog is closed. */
function UnderWay({ setStage }: Pick<Purchase, 'setStage'>): ReactNode {
  const breed = useBreedUnderWay();
  if (!breed) return null;
  const { success, output: order } = v.safeParse(Order, breed.detail);
  const view = success && (
    <Button variant="secondary" size="small" onClick={() => setStage({ at: 'paid', order })}>
      Follow it
    </Button>
  );
  return <Notice action={view}>A breed is under way.</Notice>;
}

export function BreedPanel({ parents: [a, b], docked }: BreedPanelProps): ReactNode {
  const pass = usePass();
  const purchase = usePurchase();
  const rules = useRules().data;
  const offer = rules && a && b && offerOf(rules, { rarityA: a.rarity, rarityB: b.rarity });
  const fee = offer ? BigInt(offer.price_units) : rules && bananas(lowestFee(rules, a?.rarity));

  function withPair(pay: (intent: Intent) => void): void {
    if (!a || !b) toast.error('Select exactly 2 parents');
    else if (pass === 'missing') toast.error(PASS_REQUIRED);
    else if (pass === 'on_its_way') toast.info(PASS_COMING);
    else if (offer) pay({ wanted: { kind: 'breed', parentA: a.id, parentB: b.id }, offer });
  }

  function obstacle(): ReactNode {
    if (pass === 'missing') return <Notice tone="warning">{PASS_REQUIRED}</Notice>;
    if (pass === 'on_its_way') return <Notice>{PASS_COMING}</Notice>;
    // On a phone it would cover the cards before any is chosen.
    const isShown = !purchase.busy && (!docked || a);
    return isShown && fee !== undefined && <Shortfall price={fee} />;
  }

  const size = docked ? 'small' : 'large';
  return (
    <>
      <PairPanel {...{ a, b, rules, fee, docked }}>
        <RulesFailure />
        <UnderWay setStage={purchase.setStage} />
        {obstacle()}
        <Columns min={docked ? 130 : 240} gap={2}>
          {fee !== undefined && (
            <BalanceButton
              size={size}
              price={fee}
              disabled={purchase.busy}
              onClick={() =>
                withPair((intent) => purchase.setStage({ at: 'confirming', ...intent }))
              }
            />
          )}
          <Button
            size={size}
            wide
            busy={purchase.busy}
            disabled={!rules}
            onClick={() => withPair(purchase.start)}
          >
            <span>{purchase.busy ? 'Minting…' : 'Mint Child (Edge)'}</span>
          </Button>
        </Columns>
      </PairPanel>
      <PurchaseDialog purchase={purchase} />
    </>
  );
}
