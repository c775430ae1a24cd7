import { formatAmount } from '@bananas/domain/money/amount';
import { Skeleton } from '@bananas/ui/feedback/skeleton';
import { Card } from '@bananas/ui/layout/card';
import { Columns } from '@bananas/ui/layout/layout';
import { Stat } from '@bananas/ui/layout/stat';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWalletBalance } from './use-wallet-balance';

export function WalletCard({ account }: { account: string }): ReactNode {
  const { data, isError } = useWalletBalance(account);
  const missing = isError ? <span>Unavailable</span> : <Skeleton width="6ch" />;
  return (
    <Card title="In your wallet" icon={<Wallet />} tone="banana">
      <Columns min={130} gap={3}>
        <Stat
          label="Wallet balance"
          hint={isError ? 'The chain cannot be read just now.' : 'BANANAS on chain'}
        >
          {data === undefined ? missing : <span>{formatAmount(data, 4)}</span>}
        </Stat>
        <Stat label="Account" hint="on WAX">
          <span translate="no">{account}</span>
        </Stat>
      </Columns>
      <p>What you sign for is paid from here. Rewards arrive when you withdraw them.</p>
    </Card>
  );
}
