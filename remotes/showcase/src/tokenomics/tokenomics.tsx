import { Columns } from '@bananas/ui/layout/layout';
import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import { LiveFigures } from './live-figures';
import { StakingPower } from './staking-power';
import { SupplyChart } from './supply-chart';

export function Tokenomics(): ReactNode {
  return (
    <Section
      title="Tokenomics"
      sticker="The banana split"
      lead="Four of every five BANANAS go to the people who stake."
    >
      <Columns min={420}>
        <SupplyChart />
        <StakingPower />
      </Columns>
      <LiveFigures />
    </Section>
  );
}
