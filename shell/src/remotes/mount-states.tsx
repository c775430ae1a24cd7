import type { SlotFill } from '@bananas/domain/remote-list';
import { Button } from '@bananas/ui/button';
import { Notice } from '@bananas/ui/notice';
import { Spinner } from '@bananas/ui/spinner';
import type { CSSProperties, ReactNode } from 'react';
import styles from './mount-states.module.css';

export interface Space {
  title: string;
  /** Left out for a page, which keeps a whole screen. */
  height?: SlotFill['height'];
}

export function MountPlaceholder({ title, height }: Space): ReactNode {
  const size: CSSProperties & Record<string, string | undefined> = {
    '--narrow': height && `${height.narrow}px`,
    '--wide': height && `${height.wide}px`,
  };
  return (
    <output className={styles.placeholder} style={size} data-placeholder>
      <span className={styles.label}>
        <Spinner /> Loading {title}…
      </span>
    </output>
  );
}

interface FailureProps extends Space {
  why: string;
  onRetry: () => void;
}

export function MountFailure({ title, why, onRetry }: FailureProps): ReactNode {
  const retry = (
    <Button variant="secondary" size="small" onClick={onRetry}>
      Retry
    </Button>
  );
  return (
    <div className={styles.failure}>
      <Notice tone="danger" title={`${title} is unavailable`} action={retry}>
        {why}
      </Notice>
    </div>
  );
}
