import { Mascot } from '@bananas/ui/theme/mascot';
import type { ReactNode } from 'react';
import styles from './mishap.module.css';

interface MishapProps {
  title: string;
  /** The way out: a button or a link. */
  action: ReactNode;
  children: ReactNode;
}

/** A whole page that says that something is wrong. */
export function Mishap({ title, action, children }: MishapProps): ReactNode {
  return (
    <div className={styles.mishap} data-surface="dark">
      <Mascot mood="dizzy" size={200} />
      <h1>{title}</h1>
      <p>{children}</p>
      {action}
    </div>
  );
}
