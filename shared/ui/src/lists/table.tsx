import type { ReactNode } from 'react';
import styles from './table.module.css';

/** Takes `<thead>` and `<tbody>`. Mark the cells of a column of figures with `data-numeric`. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <section className={styles.frame} aria-label={label} tabIndex={0} data-surface="light">
      <table aria-label={label}>{children}</table>
    </section>
  );
}
