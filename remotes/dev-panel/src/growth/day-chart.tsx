import { formatCount } from '@bananas/domain/text/format-count';
import type { ReactNode } from 'react';
import styles from './day-chart.module.css';

/** A young game's few days would be very wide bars. */
const FEWEST_PLACES = 14;

interface DayChartProps {
  title: string;
  /** Newest first. */
  values: readonly number[];
  /** The place among them of the day whose figure is shown. */
  chosen: number;
}

export function DayChart({ title, values, chosen }: DayChartProps): ReactNode {
  const most = Math.max(...values);
  const places = Math.max(values.length, FEWEST_PLACES);
  const show = (value = 0): string => formatCount(Math.round(value));
  return (
    <figure className={styles.chart}>
      <figcaption>
        <span>{title}</span> <strong>{show(values[chosen])}</strong>
      </figcaption>
      <svg viewBox={`0 0 ${places} 1`} preserveAspectRatio="none" aria-hidden>
        {values.map((value, back) => {
          const height = value / (most || 1);
          return (
            <rect
              // oxlint-disable-next-line no-array-index-key -- a bar is its place
              key={back}
              data-chosen={back === chosen}
              x={places - back - 0.9}
              y={1 - height}
              width={0.8}
              height={height}
            />
          );
        })}
      </svg>
      <p className={styles.ends}>
        <span>Best day {show(most)}</span>{' '}
        <span>Average {show(values.reduce((sum, value) => sum + value, 0) / values.length)}</span>
      </p>
    </figure>
  );
}
