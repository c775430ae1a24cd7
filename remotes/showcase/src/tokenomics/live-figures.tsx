import { formatAmount } from '@bananas/domain/amount';
import { formatCount } from '@bananas/domain/format-count';
import type { TotalsAnswer } from '@bananas/domain/wire/totals';
import { Badge } from '@bananas/ui/badge';
import { Card } from '@bananas/ui/card';
import { Columns } from '@bananas/ui/layout';
import { Skeleton } from '@bananas/ui/skeleton';
import { Stat } from '@bananas/ui/stat';
import { ErrorState } from '@bananas/ui/states';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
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
      actions={<Badge tone={error ? 'warning' : 'success'}>{error ? 'Offline' : 'Live'}</Badge>}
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
    </Card>
  );
}
