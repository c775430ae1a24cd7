import { lowestFee, offerOf } from '../../contract/breeding-rules';
import { bananas } from '@bananas/domain/money/amount';
import { toast } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';
import { Shortfall } from '../holdings/shortfall';
import { usePass } from '../holdings/use-pass';
import { PurchaseDialog } from '../orders/purchase-dialog';
import { usePurchase } from '../orders/use-purchase';
import { RulesFailure } from '../rules/not-known';
import { useRules } from '../rules/use-rules';
import type { Parent } from './find-parents';
import { PairPanel } from './pair-panel';

const PASS_REQUIRED = 'Breed Pass required (not consumed)';

interface BreedPanelProps {
  parents: readonly Parent[];
  docked: boolean;
}

export function BreedPanel({ parents: [a, b], docked }: BreedPanelProps): ReactNode {
  const lacksPass = usePass() === 'missing';
  const purchase = usePurchase();
  const rules = useRules().data;
  const offer = rules && a && b && offerOf(rules, { rarityA: a.rarity, rarityB: b.rarity });
  const fee = offer ? BigInt(offer.price_units) : rules && bananas(lowestFee(rules, a?.rarity));

  function mint(): void {
    if (!a || !b) toast.error('Select exactly 2 parents');
    else if (lacksPass) toast.error(PASS_REQUIRED);
    else if (offer) purchase.start({ kind: 'breed', parentA: a.id, parentB: b.id }, offer);
  }

  return (
    <>
      <PairPanel {...{ a, b, rules, fee, docked }}>
        <RulesFailure />
        {lacksPass ? (
          <Notice tone="warning">{PASS_REQUIRED}</Notice>
        ) : (
          !purchase.busy && fee !== undefined && <Shortfall price={fee} />
        )}
        <Button
          size={docked ? 'medium' : 'large'}
          wide
          busy={purchase.busy}
          disabled={!rules}
          onClick={mint}
        >
          <span>{purchase.busy ? 'Minting…' : 'Mint Child (Edge)'}</span>
        </Button>
      </PairPanel>
      <PurchaseDialog purchase={purchase} />
    </>
  );
}
