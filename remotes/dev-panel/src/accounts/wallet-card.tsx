import { connectWallet, disconnectWallet, useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { ConnectPrompt } from '@bananas/ui/connect-prompt';
import { Row } from '@bananas/ui/layout';
import { Stat } from '@bananas/ui/stat';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';

const PROVIDERS = { wcw: 'WAX Cloud Wallet', anchor: 'Anchor' };

export function WalletCard(): ReactNode {
  const { account, provider, isConnecting, error } = useWallet();
  return (
    <Card title="Your wallet" icon={<Wallet />}>
      {account ? (
        <Row spread>
          <Stat label="Connected" hint={provider && PROVIDERS[provider]}>
            {account}
          </Stat>
          <Button variant="secondary" onClick={() => void disconnectWallet()}>
            Disconnect
          </Button>
        </Row>
      ) : (
        <ConnectPrompt
          onConnect={(chosen) => void connectWallet(chosen)}
          connecting={isConnecting}
          error={error}
        >
          Connect a wallet to try the site as a collector.
        </ConnectPrompt>
      )}
    </Card>
  );
}
