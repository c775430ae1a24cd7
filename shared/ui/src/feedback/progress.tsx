import type { ReactNode } from 'react';
import styles from './progress.module.css';

interface ProgressProps {
  label: string;
  value: number;
  max: number;
  /** Stands opposite the label, such as `500 / 1,500`. */
  detail?: ReactNode;
}

export function Progress({ label, value, max, detail }: ProgressProps): ReactNode {
  return (
    <div className={styles.progress}>
      <span aria-hidden>{label}</span>
      <span>{detail}</span>
      <progress aria-label={label} value={value} max={max} />
    </div>
  );
}
