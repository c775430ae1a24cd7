import { useWallet } from '@bananas/host';
import { Columns } from '@bananas/ui/layout/layout';
import { onDemand } from '@bananas/ui/layout/on-demand';
import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import { StakingPanel } from '../panel/staking-panel';
import { EarningsTable } from './earnings-table';
import { HalvingChart } from './halving-chart';
import { ProjectionCard } from './projection-card';

// They are far down the page, so their six requests come after the collector's own.
const LandCards = onDemand(async () => (await import('./land-cards')).LandCards);

export function LandPage(): ReactNode {
  const { account } = useWallet();
  return (
    <>
      <Section
        level={1}
        tone="jungle"
        title="Stake Banana Land"
        lead="Every plot pays its own daily harvest, however many others are staked."
      />
      <div id="staking">
        <StakingPanel joined={false} />
      </div>
      <Section title="Burn Baby Burn" sticker="Earnings" lead="What each rarity of Land earns.">
        <EarningsTable />
        <Columns min={440}>
          <HalvingChart />
          <ProjectionCard account={account} />
        </Columns>
      </Section>
      <Section tone="banana" title="The Six Lands">
        <LandCards />
      </Section>
    </>
  );
}
