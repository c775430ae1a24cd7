import { formatAmount } from '@bananas/domain/money/amount';
import { formatCount } from '@bananas/domain/text/format-count';
import type { TotalsAnswer } from '@bananas/staking/contract/totals';
import { Badge } from '@bananas/ui/feedback/badge';
import { Card } from '@bananas/ui/layout/card';
import { Columns } from '@bananas/ui/layout/layout';
import { Skeleton } from '@bananas/ui/feedback/skeleton';
import { Stat } from '@bananas/ui/layout/stat';
import { ErrorState } from '@bananas/ui/feedback/states';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { TreasuryCover } from './treasury-cover';
import { useTotals } from './use-totals';

const FIGURES: readonly { label: string; hint: string; read: (totals: TotalsAnswer) => string }[] =
  [
    {
      label: 'Staked',
      hint: 'parents and Land',
      read: (totals) => formatCount(totals.staked_parents + totals.staked_lands),
    },
    {
      label: 'Paid',
      hint: 'BANANAS to stakers',
      read: (totals) => formatAmount(totals.paid_units, 0),
    },
    {
      label: 'Burned',
      hint: 'BANANAS, for good',
      read: ({ burned_units }) =>
        burned_units === null ? 'Unknown' : formatAmount(burned_units, 0),
    },
    {
      label: 'Pool left',
      hint: 'BANANAS for new stakes',
      read: (totals) => formatAmount(totals.pool_left_units, 0),
    },
  ];

export function LiveFigures(): ReactNode {
  const { data: totals, error, refetch } = useTotals();
  return (
    <Card
      title="The harvest so far"
      icon={<Activity />}
      actions={
        error ? (
          <Badge tone="warning">Offline</Badge>
        ) : (
          <Badge tone={totals ? 'success' : 'neutral'}>{totals ? 'Live' : 'Loading'}</Badge>
        )
      }
    >
      {!totals && error ? (
        <ErrorState title="The live figures could not be loaded" onRetry={() => void refetch()}>
          {error.message}
        </ErrorState>
      ) : (
        <Columns min={130} gap={4} aria-busy={!totals}>
          {FIGURES.map(({ label, hint, read }) => (
            <Stat key={label} label={label} hint={hint}>
              {totals ? read(totals) : <Skeleton width="70%" />}
            </Stat>
          ))}
        </Columns>
      )}
      <TreasuryCover treasury={error ? null : totals?.treasury} />
    </Card>
  );
}
