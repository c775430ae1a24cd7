import { formatAmount, toApproximate } from '@bananas/domain/money/amount';
import type { ReactNode } from 'react';
import type { FundsAnswer } from '../../contract/admin';
import styles from './year-chart.module.css';
import { forecastYear } from './forecast-year';

const LINES = [
  { pace: 'steady', label: "At today's rate" },
  { pace: 'halving', label: "If today's stakes halve and none joins" },
] as const;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const TICK_DAYS = 90;

interface YearChartProps {
  title: string;
  /** What there is today. */
  funds: bigint;
  year: FundsAnswer['year'];
}

/** The lines are drawn in a box that stretches, so all text is HTML and keeps its size. */
export function YearChart({ title, funds, year }: YearChartProps): ReactNode {
  const lastDay = year.at(-1)?.day ?? 1;
  const top = Math.max(toApproximate(funds), 1);
  const lines = LINES.map((line) => ({ ...line, ...forecastYear(funds, year, line.pace) }));
  return (
    <figure className={styles.figure}>
      <figcaption>{title}</figcaption>
      <div className={styles.plot} aria-hidden>
        <div className={styles.amounts}>
          <span>{COMPACT.format(top)}</span>
          <span>0</span>
        </div>
        <svg viewBox={`0 0 ${lastDay} 100`} preserveAspectRatio="none">
          {lines.map(({ pace, points }) => (
            <polyline
              key={pace}
              className={styles[pace]}
              points={points
                .map(({ day, left }) => `${day},${100 - (100 * toApproximate(left)) / top}`)
                .join(' ')}
            />
          ))}
        </svg>
        <div className={styles.days}>
          {year
            .filter(({ day }) => day % TICK_DAYS === 0)
            .map(({ day }) => (
              <span key={day}>{day === 0 ? 'Today' : `${day}d`}</span>
            ))}
        </div>
      </div>
      <ul className={styles.legend}>
        {lines.map(({ pace, label, left, emptyOnDay }) => (
          <li key={pace}>
            <svg viewBox="0 0 24 4" aria-hidden>
              <polyline className={styles[pace]} points="0,2 24,2" />
            </svg>
            <span>
              {label}:{' '}
              <strong>
                {emptyOnDay === null
                  ? `${formatAmount(left, 0)} left after ${lastDay} days`
                  : `nothing left ${emptyOnDay === 0 ? 'today' : `by day ${emptyOnDay}`}`}
              </strong>
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
