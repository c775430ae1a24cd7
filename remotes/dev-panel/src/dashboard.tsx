import { Columns } from '@bananas/ui/layout/layout';
import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import { AccountLookup } from './accounts/account-lookup';
import { UsersCard } from './accounts/users-card';
import { WalletCard } from './accounts/wallet-card';
import { ControlsCard } from './controls/controls-card';
import { LogCard } from './controls/log-card';
import { FeaturesCard } from './features/features-card';
import { PoolCard, TreasuryCard } from './funds/funds-cards';
import { GrantCard } from './grants/grant-card';
import { DaysCard } from './growth/days-card';
import { HoldersCard } from './growth/holders-card';
import { SignersCard } from './health/signers-card';
import { WorkerCard } from './health/worker-card';
import { LocalLogsCard } from './logs/local-logs-card';
import { RepoLogsCard } from './logs/repo-logs-card';
import { QueueCard } from './queue/queue-card';
import { ReleasesCard } from './remotes/releases-card';
import { RemotesCard } from './remotes/remotes-card';
import { RulesCard } from './rules/rules-card';
import { StatusCard } from './status/status-card';

export function Dashboard({ email }: { email: string }): ReactNode {
  return (
    <>
      <Section level={1} tone="plum" sticker="Staff only" title="Dev Panel">
        <StatusCard email={email} />
      </Section>
      <Section id="game" title="The game">
        <Columns min={400}>
          <TreasuryCard />
          <PoolCard />
          <SignersCard />
          <WorkerCard />
        </Columns>
        <ControlsCard />
        <FeaturesCard />
        <RulesCard />
        <QueueCard />
        <LogCard />
      </Section>
      <Section id="people" tone="banana" title="The people">
        <DaysCard />
        <HoldersCard />
        <AccountLookup />
        <GrantCard />
        <Columns min={400}>
          <UsersCard />
          <WalletCard />
        </Columns>
      </Section>
      <Section id="site" tone="sky" title="The site">
        <ReleasesCard />
        <RemotesCard />
        <LocalLogsCard />
        <RepoLogsCard />
      </Section>
    </>
  );
}
