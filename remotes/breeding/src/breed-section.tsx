import { useWallet } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { EmptyState } from '@bananas/ui/feedback/states';
import { Card } from '@bananas/ui/layout/card';
import { Columns } from '@bananas/ui/layout/layout';
import { onDemand } from '@bananas/ui/layout/on-demand';
import { Section } from '@bananas/ui/layout/section';
import { useIsWide } from '@bananas/ui/layout/use-is-wide';
import { ChevronDown, ChevronUp, Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './breed-section.module.css';
import { ConnectCard } from './holdings/connect-card';
import { usePass } from './holdings/use-pass';
import { RequirementsCard } from './pass/requirements-card';

// A visitor without a wallet needs neither.
const ParentPicker = onDemand(async () => (await import('./picker/parent-picker')).ParentPicker);
const OrderList = onDemand(async () => (await import('./orders/order-list')).OrderList);

const HEADING = {
  tone: 'sky',
  title: 'Breed Your Bananas',
  lead: 'Pick two parents, burn the fee and meet their child. The parents and your pass stay yours.',
} as const;

function SelectParents({ preview }: { preview: boolean }): ReactNode {
  const { account } = useWallet();
  const isWide = useIsWide();
  return (
    <Card
      className={preview ? undefined : styles.whole}
      title="Select Parents"
      icon={(preview || isWide) && <Heart />}
    >
      {account ? (
        <ParentPicker account={account} preview={preview} />
      ) : (
        <EmptyState title="Connect your wallet to select parents." />
      )}
      <Notice>
        Minting uses an edge function with fair odds and a chance of minting nothing, which the odds
        show before you pay. You can verify every draw yourself.
      </Notice>
    </Card>
  );
}

export function BreedSection(): ReactNode {
  const { account } = useWallet();
  return (
    <Section {...HEADING} sticker="Provably fair">
      <Columns>
        <ConnectCard />
        <RequirementsCard />
      </Columns>
      <SelectParents preview />
      {account && <OrderList account={account} />}
    </Section>
  );
}

interface ToggleProps {
  open: boolean;
  onChange: (open: boolean) => void;
  children: string;
}

function Toggle({ open, onChange, children }: ToggleProps): ReactNode {
  return (
    <Button
      variant={open ? 'primary' : 'secondary'}
      size="small"
      aria-expanded={open}
      onClick={() => onChange(!open)}
    >
      {children} {open ? <ChevronUp /> : <ChevronDown />}
    </Button>
  );
}

/** The whole list of parents comes last, and what would be out of reach under it opens above it. */
export function BreedPage(): ReactNode {
  const { account } = useWallet();
  const lacksPass = usePass() === 'missing';
  const [showsPass, setShowsPass] = useState<boolean>();
  const [showsOrders, setShowsOrders] = useState(false);
  // It then stays open, so that buying the pass does not close the card that reports on it.
  if (lacksPass && showsPass === undefined) setShowsPass(true);

  return (
    <Section {...HEADING} level={1} compact dense={account !== null}>
      {account && (
        <Columns min={120} gap={2}>
          <Toggle open={showsPass ?? false} onChange={setShowsPass}>
            Pass and fees
          </Toggle>
          <Toggle open={showsOrders} onChange={setShowsOrders}>
            Your orders
          </Toggle>
        </Columns>
      )}
      {(!account || showsPass) && (
        <Columns>
          {!account && <ConnectCard />}
          <RequirementsCard />
        </Columns>
      )}
      {account && showsOrders && <OrderList account={account} />}
      <SelectParents preview={false} />
    </Section>
  );
}
