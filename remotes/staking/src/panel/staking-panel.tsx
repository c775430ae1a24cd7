import { connectWallet, useWallet } from '@bananas/host';
import { ConnectPrompt } from '@bananas/ui/controls/connect-prompt';
import { Card } from '@bananas/ui/layout/card';
import { onDemand } from '@bananas/ui/layout/on-demand';
import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import { useInventory } from '../inventory/use-inventory';
import { useStakes } from '../stakes/use-stakes';

const Dashboard = onDemand(
  async () => (await import('./dashboard')).Dashboard,
  (waiting) => <Card>{waiting}</Card>,
);

const HEADING = {
  title: 'Stake Parents & Banana Land',
  lead: 'Your NFTs stay in your wallet and earn BANANAS every second. Claim when you like; unstake after 30 days.',
  tone: 'sky',
} as const;

/** The lists load while the dashboard's code does. */
function Connected({ account, preview }: { account: string; preview: boolean }): ReactNode {
  const inventory = useInventory(account);
  const stakes = useStakes(account);
  return <Dashboard {...{ account, inventory, stakes, preview }} />;
}

function Staking({ preview }: { preview: boolean }): ReactNode {
  const { account, isConnecting, error } = useWallet();
  if (account) return <Connected key={account} account={account} preview={preview} />;
  return (
    <Card>
      <ConnectPrompt
        onConnect={(provider) => void connectWallet(provider)}
        connecting={isConnecting}
        error={error}
      >
        Connect your wallet to stake your NFTs and claim rewards.
      </ConnectPrompt>
    </Card>
  );
}

/** A section among others, so its lists are cut short. On the home page it continues the Breed section's band. */
export function StakingPanel({ joined = true }: { joined?: boolean }): ReactNode {
  return (
    <Section {...HEADING} joined={joined}>
      <Staking preview />
    </Section>
  );
}

export function StakePage(): ReactNode {
  const { account } = useWallet();
  return (
    <Section {...HEADING} level={1} compact dense={account !== null}>
      <Staking preview={false} />
    </Section>
  );
}
