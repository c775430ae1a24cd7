import { PASS_PRICE } from '@bananas/domain/breeding';
import { connectWallet, useWallet } from '@bananas/host';
import { ConnectPrompt } from '@bananas/ui/connect-prompt';
import { Dialog } from '@bananas/ui/dialog';
import { Notice } from '@bananas/ui/notice';
import { type ReactNode, useState } from 'react';
import { Shortfall } from '../holdings/shortfall';
import { usePass } from '../holdings/use-pass';
import { PurchaseDialog } from '../orders/purchase-dialog';
import { usePurchase } from '../orders/use-purchase';
import { BuyPassButton } from './buy-pass-button';

const OFFER = 'One pass opens breeding for good: it is never used up.';

export function HeroBuyPass(): ReactNode {
  const { account, isConnecting, error } = useWallet();
  const hasPass = usePass() === 'owned';
  const purchase = usePurchase();
  const [asking, setAsking] = useState(false);

  function buy(): void {
    setAsking(false);
    purchase.start({ kind: 'pass' });
  }

  return (
    <>
      <BuyPassButton
        busy={purchase.busy}
        onClick={account && !hasPass ? buy : () => setAsking(true)}
      />
      {asking && (
        <Dialog title="Buy Breed Pass" onClose={() => setAsking(false)}>
          {account ? (
            <>
              <p>{OFFER}</p>
              {hasPass && <Notice tone="success">You already have one, and need no other.</Notice>}
              <Shortfall price={PASS_PRICE} />
              <BuyPassButton variant={hasPass ? 'secondary' : 'primary'} onClick={buy} />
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
