import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { publishedEarnings, type PublishedSpan } from '../../contract/published-earnings';
import type { Rarity } from '@bananas/domain/nfts/rarity';
import { projectReward } from '../../contract/rewards';
import { DAY_SECONDS } from '@bananas/domain/time';
import { PERIOD_SECONDS, PERIODS, POWER_FLOOR } from '../../contract/staking-rules';
import { Badge } from '@bananas/ui/feedback/badge';
import { Card } from '@bananas/ui/layout/card';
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

const UNPAID_SPANS = SPANS.map((span) => ({ ...span, label: `${span.label} (not paid)` }));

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
      <s>{formatEstimate(bananas, 2, 2)} BAN</s>
      <br />
      <small>
        <s>{formatEstimate(wax, 2, 2)} WAX</s>
      </small>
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
      <Card
        title="Published projection"
        icon={<Flame />}
        actions={<Badge tone="danger">Not paid</Badge>}
      >
        <p>
          <strong>The game does not pay these.</strong> As first published, they are 45 times what
          is paid.
        </p>
        <RarityTable
          columns={UNPAID_SPANS}
          label="Published projection of Land earnings, which is not paid"
          renderCell={published}
        />
      </Card>
    </div>
  );
}
