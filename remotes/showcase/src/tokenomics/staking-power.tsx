import { Link } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { Card } from '@bananas/ui/layout/card';
import { Columns, Row } from '@bananas/ui/layout/layout';
import { Stat } from '@bananas/ui/layout/stat';
import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';

export function StakingPower(): ReactNode {
  return (
    <Card title="Staking Power" icon={<Zap />} tone="leaf">
      <p>
        <strong>Stake for up to 10 years: a longer hold gives a better yield.</strong> An NFT earns
        fastest at first, and every day that it stays staked adds to its harvest.
      </p>
      <Columns min={80} gap={2}>
        <Stat label="Lock">30 days</Stat>
        <Stat label="Halving">30 days</Stat>
        <Stat label="Earns for">10 years</Stat>
      </Columns>
      <Row>
        <Link className={buttonClass()} to="/#staking">
          Start staking
        </Link>
      </Row>
    </Card>
  );
}
