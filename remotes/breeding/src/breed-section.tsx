import { useWallet } from '@bananas/host';
import { Card } from '@bananas/ui/card';
import { Columns } from '@bananas/ui/layout';
import { Notice } from '@bananas/ui/notice';
import { Section } from '@bananas/ui/section';
import { EmptyState } from '@bananas/ui/states';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConnectCard } from './holdings/connect-card';
import { OrderList } from './orders/order-list';
import { RequirementsCard } from './pass/requirements-card';
import { ParentPicker } from './picker/parent-picker';

export function BreedSection(): ReactNode {
  const { account } = useWallet();
  return (
    <Section
      tone="sky"
      sticker="Provably fair"
      title="Breed Your Bananas"
      lead="Pick two parents, burn the fee and meet their child. The parents and your pass stay yours."
    >
      <Columns>
        <ConnectCard />
        <RequirementsCard />
      </Columns>
      <Card title="Select Parents" icon={<Heart />}>
        {account ? (
          <ParentPicker account={account} />
        ) : (
          <EmptyState title="Connect your wallet to select parents." />
        )}
        <Notice>
          Minting uses an edge function with fair odds and a chance of minting nothing, which the
          odds show before you pay. You can verify every draw yourself.
        </Notice>
      </Card>
      {account && <OrderList account={account} />}
    </Section>
  );
}
