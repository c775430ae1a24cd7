import { bananas } from '@bananas/domain/money/amount';
import { connectWallet, useWallet } from '@bananas/host';
import { ConnectPrompt } from '@bananas/ui/controls/connect-prompt';
import { Dialog } from '@bananas/ui/layout/dialog';
import { type ReactNode, useState } from 'react';
import { offerOf } from '../../contract/breeding-rules';
import { Shortfall } from '../holdings/shortfall';
import { usePass } from '../holdings/use-pass';
import { PurchaseDialog } from '../orders/purchase-dialog';
import { usePurchase } from '../orders/use-purchase';
import { RulesFailure } from '../rules/not-known';
import { useRules } from '../rules/use-rules';
import { BuyPassButton } from './buy-pass-button';

const OFFER = 'One pass opens breeding for good: it is never used up.';

const HELD = { owned: 'You have a Breed Pass', on_its_way: 'Your Breed Pass is on its way' };

export function HeroBuyPass(): ReactNode {
  const { account, isConnecting, error } = useWallet();
  const rules = useRules().data;
  const pass = usePass();
  const needless = pass === 'owned' || pass === 'on_its_way' ? pass : undefined;
  const purchase = usePurchase();
  const [asking, setAsking] = useState(false);

  function buy(): void {
    setAsking(!rules);
    if (!rules) return;
    if (needless) purchase.setStage({ at: 'needless', needless });
    else purchase.start({ wanted: { kind: 'pass' }, offer: offerOf(rules, null) });
  }

  return (
    <>
      <BuyPassButton busy={purchase.busy} onClick={account ? buy : () => setAsking(true)}>
        {needless && HELD[needless]}
      </BuyPassButton>
      {asking && (
        <Dialog title="Buy Breed Pass" onClose={() => setAsking(false)}>
          {account ? (
            <>
              <p>{OFFER}</p>
              {rules && <Shortfall price={bananas(rules.pass_price)} />}
              <RulesFailure />
              <BuyPassButton disabled={!rules} onClick={buy} />
            </>
          ) : (
            <ConnectPrompt
              onConnect={(provider) => void connectWallet(provider)}
              connecting={isConnecting}
              error={error}
            >
              {OFFER}
            </ConnectPrompt>
          )}
        </Dialog>
      )}
      <PurchaseDialog purchase={purchase} />
    </>
  );
}
