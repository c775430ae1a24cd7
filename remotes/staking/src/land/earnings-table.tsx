import { formatEstimate } from '@bananas/domain/format-estimate';
import { publishedEarnings, type PublishedSpan } from '@bananas/domain/published-earnings';
import type { Rarity } from '@bananas/domain/rarity';
import { projectReward } from '@bananas/domain/rewards';
import { DAY_SECONDS, PERIOD_SECONDS, PERIODS, POWER_FLOOR } from '@bananas/domain/staking-rules';
import { Card } from '@bananas/ui/card';
import { Flame, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { RarityTable } from '../panel/rarity-table';
import styles from './earnings-table.module.css';

interface Span {
  key: PublishedSpan;
  label: string;
  seconds: number;
}

const SPANS: readonly Span[] = [
  { key: 'daily', label: 'Daily', seconds: DAY_SECONDS },
  { key: 'month', label: '30 days', seconds: PERIOD_SECONDS },
  { key: 'decade', label: '10 years', seconds: PERIODS * PERIOD_SECONDS },
];

type Cell = (rarity: Rarity, span: Span) => ReactNode;

const paid: Cell = (rarity, { seconds }) => (
  <strong>
    {formatEstimate(projectReward({ kind: 'land', rarity }, 0, seconds, POWER_FLOOR))}
  </strong>
);

const published: Cell = (rarity, { key }) => {
  const { bananas, wax } = publishedEarnings(rarity, key);
  return (
    <>
      {formatEstimate(bananas, 2, 2)} BAN
      <br />
      <small>{formatEstimate(wax, 2, 2)} WAX</small>
    </>
  );
};

export function EarningsTable(): ReactNode {
  return (
    <div className={styles.pair}>
      <Card title="Paid today" icon={<Sprout />} tone="leaf">
        <p>BANANAS from a first stake, halvings included.</p>
        <RarityTable columns={SPANS} label="Land earnings paid today" renderCell={paid} />
      </Card>
      <Card title="Published projection" icon={<Flame />}>
        <p>The figures and WAX price as first published. The game does not pay these.</p>
        <RarityTable
          columns={SPANS}
          label="Published projection of Land earnings"
          renderCell={published}
        />
      </Card>
    </div>
  );
}
