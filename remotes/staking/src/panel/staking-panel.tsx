import { connectWallet, useWallet } from '@bananas/host';
import { Card } from '@bananas/ui/card';
import { ConnectPrompt } from '@bananas/ui/connect-prompt';
import { Section } from '@bananas/ui/section';
import type { ReactNode } from 'react';
import { Dashboard } from './dashboard';

/** On the home page it continues the Breed section's band. */
export function StakingPanel({ joined = true }: { joined?: boolean }): ReactNode {
  const { account, isConnecting, error } = useWallet();
  return (
    <Section
      title="Stake Parents & Banana Land"
      lead="Your NFTs stay in your wallet and earn BANANAS every second. Claim when you like; unstake after 30 days."
      tone="sky"
      joined={joined}
    >
      {account ? (
        <Dashboard key={account} account={account} />
      ) : (
        <Card>
          <ConnectPrompt
            onConnect={(provider) => void connectWallet(provider)}
            connecting={isConnecting}
            error={error}
          >
            Connect your wallet to stake your NFTs and claim rewards.
          </ConnectPrompt>
        </Card>
      )}
    </Section>
  );
}
