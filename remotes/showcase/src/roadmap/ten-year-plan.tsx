import { Card } from '@bananas/ui/layout/card';
import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './roadmap.module.css';

const USUAL_ERAS = [
  { years: '1-3', goal: 'Staking and breeding' },
  { years: '4-7', goal: 'Expansion' },
  { years: '8-10', goal: 'Dominance' },
];

export function TenYearPlan({
  eras = USUAL_ERAS,
}: {
  eras?: typeof USUAL_ERAS | undefined;
}): ReactNode {
  if (eras.length === 0) return null;
  return (
    <Card title="The 10-year plan" icon={<Sprout />}>
      <ol className={styles.eras}>
        {eras.map(({ years, goal }, at) => (
          <li key={at}>
            <span>Years {years}</span> <strong>{goal}</strong>
          </li>
        ))}
      </ol>
    </Card>
  );
}
