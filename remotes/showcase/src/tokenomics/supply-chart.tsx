import { formatAmount } from '@bananas/domain/money/amount';
import { Card } from '@bananas/ui/layout/card';
import { Mascot } from '@bananas/ui/theme/mascot';
import { Stat } from '@bananas/ui/layout/stat';
import type { ReactNode } from 'react';
import styles from './supply-chart.module.css';
import type { Supply } from './supply-split';

/** The outline shows through this gap between slices, in percent of the ring. */
const GAP = 0.6;

export function SupplyChart({ units: supply, slices }: Supply): ReactNode {
  return (
    <Card className={styles.card}>
      <figure className={styles.chart} aria-label="How the supply is split">
        <div className={styles.ring}>
          <svg viewBox="-50 -50 100 100" fill="none" aria-hidden>
            <circle r="37" stroke="var(--ink)" strokeWidth="26" />
            {slices.map(({ percent, start, colour }) => (
              <circle
                key={start}
                r="37"
                stroke={colour}
                strokeWidth="23"
                pathLength="100"
                strokeDasharray={`${Math.max(percent - GAP, percent / 2)} 100`}
                strokeDashoffset={-start}
                transform="rotate(-90)"
              />
            ))}
          </svg>
          <Mascot size="34%" />
        </div>
        <figcaption className={styles.legend}>
          <Stat label="Max supply" hint="BANANAS">
            {formatAmount(supply)}
          </Stat>
          {slices.map(({ label, percent, start, units, colour }) => (
            <p key={start} className={styles.slice}>
              <span style={{ background: colour }}>{percent}%</span> <strong>{label}</strong>{' '}
              <small>{formatAmount(units)}</small>
            </p>
          ))}
        </figcaption>
      </figure>
    </Card>
  );
}
