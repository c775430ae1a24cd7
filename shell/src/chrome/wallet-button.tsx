import { connectWallet, disconnectWallet, useWallet, type WalletProvider } from '@bananas/host';
import { Button } from '@bananas/ui/button';
import { ConnectPrompt } from '@bananas/ui/connect-prompt';
import { Dialog } from '@bananas/ui/dialog';
import { Stat } from '@bananas/ui/stat';
import { Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';

const PROVIDER_NAMES: Record<WalletProvider, string> = {
  wcw: 'WAX Cloud Wallet',
  anchor: 'Anchor',
};

export function WalletButton(): ReactNode {
  const { account, provider, isConnecting } = useWallet();
  const [open, setOpen] = useState(false);

  function connect(chosen: WalletProvider): void {
    setOpen(false);
    void connectWallet(chosen);
  }

  function disconnect(): void {
    setOpen(false);
    void disconnectWallet();
  }

  return (
    <>
      <Button
        variant={account ? 'leaf' : 'primary'}
        size="small"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Wallet /> <span>{account ?? 'Wallet'}</span>
      </Button>
      {open && (
        <Dialog title="Your wallet" onClose={() => setOpen(false)}>
          {account && provider ? (
            <>
              <Stat label={PROVIDER_NAMES[provider]}>{account}</Stat>
              <Button variant="secondary" onClick={disconnect}>
                Disconnect
              </Button>
            </>
          ) : (
            <ConnectPrompt onConnect={connect} connecting={isConnecting}>
              Connect a wallet to stake, breed and play.
            </ConnectPrompt>
          )}
        </Dialog>
      )}
    </>
  );
}
