import { formatAmount } from '@bananas/domain/money/amount';
import { WALLET_NAMES } from '@bananas/domain/text/wallet-names';
import { connectWallet, disconnectWallet, useWallet, type WalletProvider } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Columns, Stack } from '@bananas/ui/layout/layout';
import { Mascot } from '@bananas/ui/theme/mascot';
import { Notice } from '@bananas/ui/feedback/notice';
import { Skeleton } from '@bananas/ui/feedback/skeleton';
import { Stat } from '@bananas/ui/layout/stat';
import { Anchor, Cloud, LogOut, PawPrint, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './connect-card.module.css';
import { useBalance } from './use-balance';

const ICONS = { wcw: <Cloud />, anchor: <Anchor />, wombat: <PawPrint /> };

function ConnectButton({ provider }: { provider: WalletProvider }): ReactNode {
  const { isConnecting } = useWallet();
  return (
    <Button
      variant={provider === 'wcw' ? 'primary' : 'secondary'}
      disabled={isConnecting}
      onClick={() => void connectWallet(provider)}
    >
      {ICONS[provider]}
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
            <ConnectButton provider="wombat" />
          </>
        )}
        {error && <Notice tone="danger">{error}</Notice>}
      </Stack>
    </Card>
  );
}
