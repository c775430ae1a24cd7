import { EmptyState, LoadingState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { Telescope } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';

const WalletProjection = lazy(() => import('./wallet-projection'));

export function ProjectionCard({ account }: { account: string | null }): ReactNode {
  return (
    <Card title="Your projection" icon={<Telescope />}>
      {account ? (
        <Suspense fallback={<LoadingState>Loading your NFTs…</LoadingState>}>
          <WalletProjection account={account} />
        </Suspense>
      ) : (
        <EmptyState title="No wallet connected">
          Connect one in the staking panel to see what your own NFTs would earn.
        </EmptyState>
      )}
    </Card>
  );
}
