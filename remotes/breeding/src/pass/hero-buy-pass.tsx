import { bananas } from '@bananas/domain/money/amount';
import { connectWallet, useWallet } from '@bananas/host';
import { ConnectPrompt } from '@bananas/ui/controls/connect-prompt';
import { Dialog } from '@bananas/ui/layout/dialog';
import { type ReactNode, useState } from 'react';
import { offerOf } from '../../contract/breeding-rules';
import { Shortfall } from '../holdings/shortfall';
import { usePass } from '../holdings/use-pass';
import { usePurchase } from '../orders/use-purchase';
import { RulesFailure } from '../rules/not-known';
import { useRules } from '../rules/use-rules';
import { BuyPassButton } from './buy-pass-button';
import { PassDialogs } from './pass-dialogs';

const OFFER = 'One pass opens breeding for good: it is never used up.';

export function HeroBuyPass(): ReactNode {
  const { account, isConnecting, error } = useWallet();
  const rules = useRules().data;
  const pass = usePass();
  const purchase = usePurchase();
  const [asking, setAsking] = useState(false);

  function buy(): void {
    setAsking(!rules);
    if (!rules) return;
    if (pass === 'owned' || pass === 'on_its_way') purchase.askFirst(pass);
    else purchase.start({ kind: 'pass' }, offerOf(rules, null));
  }

  return (
    <>
      <BuyPassButton busy={purchase.busy} onClick={account ? buy : () => setAsking(true)} />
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
      <PassDialogs purchase={purchase} />
    </>
  );
}
