import type { ReactNode } from 'react';
import { classNames } from '../class-names';
import { buttonClass, type ButtonLook } from '../theme/button-class';
import { Mascot } from '../theme/mascot';
import styles from './states.module.css';

export function LoadingState({ children }: { children: ReactNode }): ReactNode {
  return (
    <output className={classNames(styles.state, styles.loading)}>
      <Mascot />
      {children}
    </output>
  );
}

interface StateProps {
  title: string;
  children?: ReactNode;
}

export function EmptyState({
  title,
  action,
  children,
}: StateProps & { action?: ReactNode }): ReactNode {
  return (
    <div className={styles.state}>
      <Mascot mood="asleep" />
      <p className={styles.title}>{title}</p>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function RetryButton({ onRetry, ...look }: ButtonLook & { onRetry: () => void }): ReactNode {
  return (
    <button type="button" className={buttonClass(look)} onClick={() => onRetry()}>
      Retry
    </button>
  );
}

export function ErrorState({
  title,
  onRetry,
  children,
}: StateProps & { onRetry?: () => void }): ReactNode {
  return (
    <div className={styles.state} role="alert">
      <Mascot mood="dizzy" />
      <p className={styles.title}>{title}</p>
      {children && <p>{children}</p>}
      {onRetry && <RetryButton onRetry={onRetry} />}
    </div>
  );
}
