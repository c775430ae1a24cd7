import { Card } from '@bananas/ui/layout/card';
import { Section } from '@bananas/ui/layout/section';
import { ErrorState } from '@bananas/ui/feedback/states';
import type { ReactNode } from 'react';

interface Props {
  reasons: readonly string[];
  onRetry: () => void;
}

export function BootFailure({ reasons, onRetry }: Props): ReactNode {
  return (
    <main>
      <Section title="Bananas cannot start" level={1} tone="cream">
        <Card>
          <ErrorState title="The site's settings could not be loaded" onRetry={onRetry}>
            {reasons.join(' ')}
          </ErrorState>
        </Card>
      </Section>
    </main>
  );
}
