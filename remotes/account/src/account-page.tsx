import { connectWallet, Slot, useWallet } from '@bananas/host';
import { ConnectPrompt } from '@bananas/ui/controls/connect-prompt';
import { Card } from '@bananas/ui/layout/card';
import { onDemand } from '@bananas/ui/layout/on-demand';
import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import styles from './account-page.module.css';
import { WalletCard } from './wallet/wallet-card';

const HistoryCard = onDemand(
  async () => (await import('./history/history-card')).HistoryCard,
  (waiting) => <Card>{waiting}</Card>,
);

const HoldingsCard = onDemand(
  async () => (await import('./holdings/holdings-card')).HoldingsCard,
  (waiting) => <Card>{waiting}</Card>,
);

export function AccountPage(): ReactNode {
  const { account, isConnecting, error } = useWallet();
  return (
    <Section
      level={1}
      compact
      title="Your Account"
      lead="Where your BANANAS are, and what is coming."
    >
      {account ? (
        <>
          <div className={styles.cards}>
            <WalletCard account={account} />
            <Slot name="account" />
          </div>
          <HoldingsCard account={account} />
          <HistoryCard account={account} />
        </>
      ) : (
        <Card>
          <ConnectPrompt
            onConnect={(provider) => void connectWallet(provider)}
            connecting={isConnecting}
            error={error}
          >
            Connect your wallet to see your balances, earnings and history.
          </ConnectPrompt>
        </Card>
      )}
    </Section>
  );
}
