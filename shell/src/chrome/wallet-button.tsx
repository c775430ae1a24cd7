import { WALLET_NAMES } from '@bananas/domain/text/wallet-names';
import { connectWallet, disconnectWallet, useWallet, type WalletProvider } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { ConnectPrompt } from '@bananas/ui/controls/connect-prompt';
import { Dialog } from '@bananas/ui/layout/dialog';
import { Stat } from '@bananas/ui/layout/stat';
import { Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';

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
              <Stat label={WALLET_NAMES[provider]}>{account}</Stat>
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
