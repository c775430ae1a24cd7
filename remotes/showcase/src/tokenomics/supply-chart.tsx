import { formatAmount } from '@bananas/domain/money/amount';
import { MAX_SUPPLY } from '@bananas/staking/contract/staking-rules';
import { Card } from '@bananas/ui/layout/card';
import { Mascot } from '@bananas/ui/theme/mascot';
import { Stat } from '@bananas/ui/layout/stat';
import type { ReactNode } from 'react';
import styles from './supply-chart.module.css';
import { SUPPLY_SPLIT } from './supply-split';

/** The outline shows through this gap between slices, in percent of the ring. */
const GAP = 0.6;

export function SupplyChart(): ReactNode {
  return (
    <Card className={styles.card}>
      <figure className={styles.chart} aria-label="How the supply is split">
        <div className={styles.ring}>
          <svg viewBox="-50 -50 100 100" fill="none" aria-hidden>
            <circle r="37" stroke="var(--ink)" strokeWidth="26" />
            {SUPPLY_SPLIT.map(({ label, percent, start, colour }) => (
              <circle
                key={label}
                r="37"
                stroke={colour}
                strokeWidth="23"
                pathLength="100"
                strokeDasharray={`${percent - GAP} 100`}
                strokeDashoffset={-start}
                transform="rotate(-90)"
              />
            ))}
          </svg>
          <Mascot size="34%" />
        </div>
        <figcaption className={styles.legend}>
          <Stat label="Max supply" hint="BANANAS">
            {formatAmount(MAX_SUPPLY)}
          </Stat>
          {SUPPLY_SPLIT.map(({ label, percent, units, colour }) => (
            <p key={label} className={styles.slice}>
              <span style={{ background: colour }}>{percent}%</span> <strong>{label}</strong>{' '}
              <small>{formatAmount(units)}</small>
            </p>
          ))}
        </figcaption>
      </figure>
    </Card>
  );
}
