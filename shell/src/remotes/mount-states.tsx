import type { SlotFill } from '@bananas/site/remote-list';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Spinner } from '@bananas/ui/feedback/spinner';
import type { CSSProperties, ReactNode } from 'react';
import styles from './mount-states.module.css';

export interface Space {
  title: string;
  /** Left out for a page, which keeps a whole screen. */
  height?: SlotFill['height'];
}

interface PlaceholderProps extends Space {
  /** It is too far from the screen to be loading yet. */
  isFar?: boolean;
}

/** The heights that the styles of a fill and a placeholder read. */
export function toSize(
  height: Space['height'],
): CSSProperties & Record<string, string | undefined> {
  return { '--narrow': height && `${height.narrow}px`, '--wide': height && `${height.wide}px` };
}

export function MountPlaceholder({ title, height, isFar }: PlaceholderProps): ReactNode {
  return (
    <output
      className={styles.placeholder}
      style={toSize(height)}
      data-placeholder={isFar ? 'far' : ''}
    >
      <span className={styles.label}>
        {isFar ? (
          title
        ) : (
          <>
            <Spinner /> Loading {title}…
          </>
        )}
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
