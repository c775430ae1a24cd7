import { connectWallet, useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { ConnectPrompt } from '@bananas/ui/controls/connect-prompt';
import { Notice } from '@bananas/ui/feedback/notice';
import { Dialog } from '@bananas/ui/layout/dialog';
import { type ReactNode, useState } from 'react';

export function ConnectFirst(): ReactNode {
  const { isConnecting, error } = useWallet();
  const [asking, setAsking] = useState(false);
  const button = (
    <Button size="small" aria-haspopup="dialog" onClick={() => setAsking(true)}>
      Connect
    </Button>
  );
  return (
    <>
      <Notice action={button}>Please connect your wallet first</Notice>
      {asking && (
        <Dialog title="Your wallet" onClose={() => setAsking(false)}>
          <ConnectPrompt
            onConnect={(provider) => void connectWallet(provider)}
            connecting={isConnecting}
            error={error}
          >
            Connect a wallet to play.
          </ConnectPrompt>
        </Dialog>
      )}
    </>
  );
}
