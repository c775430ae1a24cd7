import { getConfig } from '@bananas/host';
import { Columns } from '@bananas/ui/layout/layout';
import { Section } from '@bananas/ui/layout/section';
import type { ReactNode } from 'react';
import { LiveFigures } from './live-figures';
import { StakingPower } from './staking-power';
import { SupplyChart } from './supply-chart';
import { splitSupply } from './supply-split';

const USUAL_LEAD = 'Four of every five BANANAS go to the people who stake.';

export function Tokenomics(): ReactNode {
  const own = getConfig().brand?.tokenomics;
  return (
    <Section
      title="Tokenomics"
      sticker="The banana split"
      lead={own?.lead ?? (own?.split ? undefined : USUAL_LEAD)}
    >
      <Columns min={420}>
        <SupplyChart {...splitSupply(own)} />
        <StakingPower />
      </Columns>
      <LiveFigures />
    </Section>
  );
}
