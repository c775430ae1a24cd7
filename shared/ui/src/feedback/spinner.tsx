import type { ReactNode } from 'react';
import styles from './spinner.module.css';

/** Decoration only: put words beside it. */
export function Spinner(): ReactNode {
  return <span className={styles.spinner} aria-hidden />;
}
