import { Mascot } from '@bananas/ui/theme/mascot';
import type { ReactNode } from 'react';
import styles from './logo.module.css';

export function Logo(): ReactNode {
  return (
    <span className={styles.logo}>
      <Mascot size="1.5em" />
      Bananas
    </span>
  );
}
