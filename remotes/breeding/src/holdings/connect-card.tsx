import { formatAmount } from '@bananas/domain/amount';
import { connectWallet, disconnectWallet, useWallet, type WalletProvider } from '@bananas/host';
import { Button } from '@bananas/ui/button';
import { Card } from '@bananas/ui/card';
import { Columns, Stack } from '@bananas/ui/layout';
import { Mascot } from '@bananas/ui/mascot';
import { Notice } from '@bananas/ui/notice';
import { Skeleton } from '@bananas/ui/skeleton';
import { Stat } from '@bananas/ui/stat';
import { Anchor, Cloud, LogOut, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './connect-card.module.css';
import { useBalance } from './use-balance';

const WALLET_NAMES: Record<WalletProvider, string> = { wcw: 'WAX Cloud Wallet', anchor: 'Anchor' };

function ConnectButton({ provider }: { provider: WalletProvider }): ReactNode {
  const { isConnecting } = useWallet();
  return (
    <Button
      variant={provider === 'wcw' ? 'primary' : 'secondary'}
      disabled={isConnecting}
      onClick={() => void connectWallet(provider)}
    >
      {provider === 'wcw' ? <Cloud /> : <Anchor />}
      {isConnecting ? 'Connecting...' : `Connect ${WALLET_NAMES[provider]}`}
    </Button>
  );
}

function Balance(): ReactNode {
  const { data, isError } = useBalance();
  const missing = isError ? 'Unavailable' : <Skeleton width="6ch" />;
  return (
    <Stat label="BANANAS in wallet" hint={isError && 'The chain cannot be read just now.'}>
      {data === undefined ? missing : formatAmount(data, 2)}
    </Stat>
  );
}

export function ConnectCard(): ReactNode {
  const { account, provider, error } = useWallet();
  return (
    <Card title="Connect Wallet" icon={<Wallet />} className={styles.card}>
      <div className={styles.couple}>
        <Mascot size="38%" mood={account ? 'happy' : 'asleep'} />
        <Mascot size="38%" mood={account ? 'happy' : 'asleep'} />
      </div>
      <Stack>
        {account && provider ? (
          <>
            <Columns min={110} gap={3}>
              <Stat label="Account" hint={WALLET_NAMES[provider]}>
                {account}
              </Stat>
              <Balance />
            </Columns>
            <Button variant="secondary" onClick={() => void disconnectWallet()}>
              <LogOut /> Disconnect
            </Button>
          </>
        ) : (
          <>
            <ConnectButton provider="wcw" />
            <ConnectButton provider="anchor" />
          </>
        )}
        {error && <Notice tone="danger">{error}</Notice>}
      </Stack>
    </Card>
  );
}
