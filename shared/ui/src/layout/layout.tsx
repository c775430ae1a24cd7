import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './layout.module.css';

interface LayoutProps extends ComponentProps<'div'> {
  /** A step of the `--space-*` scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
}

/** One under the other. */
export function Stack({ gap = 4, className, ...rest }: LayoutProps): ReactNode {
  return (
    <div
      className={classNames(styles.stack, className)}
      style={{ gap: `var(--space-${gap})` }}
      {...rest}
    />
  );
}

/** Side by side, wrapping when there is no room. `spread` pushes the ends apart. */
export function Row({
  gap = 3,
  spread = false,
  className,
  ...rest
}: LayoutProps & { spread?: boolean }): ReactNode {
  return (
    <div
      className={classNames(styles.row, spread && styles.spread, className)}
      style={{ gap: `var(--space-${gap})` }}
      {...rest}
    />
  );
}

/** As many equal columns as fit at `min` pixels each, or at more when the text is large. */
export function Columns({
  gap = 5,
  min = 320,
  className,
  ...rest
}: LayoutProps & { min?: number }): ReactNode {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${min / 16}rem, 100%), 1fr))`;
  return (
    <div
      className={classNames(styles.columns, className)}
      style={{ gap: `var(--space-${gap})`, gridTemplateColumns }}
      {...rest}
    />
  );
}
