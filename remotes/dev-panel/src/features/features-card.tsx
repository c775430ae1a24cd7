import { formatAmount } from '@bananas/domain/money/amount';
import type { Feature } from '@bananas/domain/wire/operator';
import { Badge } from '@bananas/ui/feedback/badge';
import { Card } from '@bananas/ui/layout/card';
import { type Column, RecordTable } from '@bananas/ui/lists/record-table';
import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useControls } from '../api/views';
import { BudgetButton } from './budget-button';

function SwitchState({ paused }: Feature): ReactNode {
  if (paused === null) return 'None';
  return <Badge tone={paused ? 'warning' : 'success'}>{paused ? 'Paused' : 'Running'}</Badge>;
}

function Settings({ settings }: Feature): ReactNode {
  const set = settings.filter(({ is_set }) => is_set).map(({ name }) => name);
  const unset = settings.filter(({ is_set }) => !is_set).map(({ name }) => name);
  return (
    <small style={{ overflowWrap: 'anywhere' }}>
      {set.length > 0 && `Set: ${set.join(', ')}. `}
      {unset.length > 0 && `Default: ${unset.join(', ')}.`}
      {settings.length === 0 && 'None'}
    </small>
  );
}

function columns(version: number): Column<Feature>[] {
  return [
    { heading: 'Feature', cell: ({ name }) => <strong>{name}</strong> },
    { heading: 'Switch', cell: SwitchState },
    { heading: 'Budget', numeric: true, cell: ({ budget_units }) => formatAmount(budget_units) },
    {
      heading: 'Credited',
      numeric: true,
      cell: ({ credited_units }) => formatAmount(credited_units, 2),
    },
    { heading: 'Settings', wide: true, cell: Settings },
    {
      heading: 'Change',
      wide: true,
      cell: (feature) =>
        feature.budget_setting ? (
          <small>With the setting {feature.budget_setting}</small>
        ) : (
          <BudgetButton feature={feature} version={version} />
        ),
    },
  ];
}

export function FeaturesCard(): ReactNode {
  return (
    <Card title="Features" icon={<Puzzle />}>
      <p>A budget is all the BANANAS that a feature may ever credit.</p>
      <Loaded what="the features" query={useControls()}>
        {({ features, version }) => (
          <RecordTable
            label="Features"
            columns={columns(version)}
            items={features}
            getKey={({ name }) => name}
          />
        )}
      </Loaded>
    </Card>
  );
}
