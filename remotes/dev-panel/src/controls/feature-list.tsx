import { formatAmount } from '@bananas/domain/money/amount';
import type { Feature } from '@bananas/domain/wire/operator';
import { Stack } from '@bananas/ui/layout/layout';
import type { ReactNode } from 'react';

function describeBudget({ budget_setting, budget_units, credited_units }: Feature): string {
  if (budget_setting) return `Its budget is ${budget_setting}.`;
  if (budget_units === 0n && credited_units === 0n) return 'No budget.';
  return `Has credited ${formatAmount(credited_units)} of ${formatAmount(budget_units)} BANANAS.`;
}

function describeSettings({ settings }: Feature): string {
  return settings
    .map(({ name, is_set }) => `${name} is ${is_set ? 'set' : 'the default'}.`)
    .join(' ');
}

export function FeatureList({ features }: { features: readonly Feature[] }): ReactNode {
  return (
    <Stack gap={2}>
      <strong>Features’ budgets and settings</strong>
      {features.map((feature) => (
        <small key={feature.name} style={{ overflowWrap: 'anywhere' }}>
          <strong>{feature.name}</strong>: {describeBudget(feature)} {describeSettings(feature)}
        </small>
      ))}
    </Stack>
  );
}
