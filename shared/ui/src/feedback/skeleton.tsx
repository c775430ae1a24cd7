import type { CSSProperties, ReactNode } from 'react';
import styles from './skeleton.module.css';

/** Holds the place of something that is loading. Without a size it is one line of text. */
export function Skeleton(size: Pick<CSSProperties, 'width' | 'height' | 'aspectRatio'>): ReactNode {
  return <span className={styles.skeleton} style={size} aria-hidden />;
}
