import { EmptyState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { onDemand } from '@bananas/ui/layout/on-demand';
import { Telescope } from 'lucide-react';
import type { ReactNode } from 'react';

const WalletProjection = onDemand(
  async () => (await import('./wallet-projection')).WalletProjection,
);

export function ProjectionCard({ account }: { account: string | null }): ReactNode {
  return (
    <Card title="Your projection" icon={<Telescope />}>
      {account ? (
        <WalletProjection account={account} />
      ) : (
        <EmptyState title="No wallet connected">
          Connect one in the staking panel to see what your own NFTs would earn.
        </EmptyState>
      )}
    </Card>
  );
}
