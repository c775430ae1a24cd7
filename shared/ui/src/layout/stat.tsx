import type { ReactNode } from 'react';
import styles from './stat.module.css';

interface StatProps {
  label: string;
  /** A unit or a remark under the figure. */
  hint?: ReactNode;
  children: ReactNode;
}

export function Stat({ label, hint, children }: StatProps): ReactNode {
  return (
    <dl className={styles.stat}>
      <dt>{label}</dt>
      <dd className={styles.figure}>{children}</dd>
      {hint && <dd>{hint}</dd>}
    </dl>
  );
}
