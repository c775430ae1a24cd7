import { WALLET_NAMES } from '@bananas/domain/text/wallet-names';
import { connectWallet, disconnectWallet, useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { ConnectPrompt } from '@bananas/ui/controls/connect-prompt';
import { Row, Stack } from '@bananas/ui/layout/layout';
import { Stat } from '@bananas/ui/layout/stat';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { WalletCheck } from './wallet-check';

export function WalletCard(): ReactNode {
  const { account, provider, isConnecting, error } = useWallet();
  return (
    <Card title="Your wallet" icon={<Wallet />}>
      {account ? (
        <Stack>
          <Row spread>
            <Stat label="Connected" hint={provider && WALLET_NAMES[provider]}>
              {account}
            </Stat>
            <Button variant="secondary" onClick={() => void disconnectWallet()}>
              Disconnect
            </Button>
          </Row>
          <WalletCheck key={`${provider} ${account}`} />
        </Stack>
      ) : (
        <ConnectPrompt
          onConnect={(chosen) => void connectWallet(chosen)}
          connecting={isConnecting}
          error={error}
        >
          Connect a wallet to check it, or to try the site as a collector.
        </ConnectPrompt>
      )}
    </Card>
  );
}
