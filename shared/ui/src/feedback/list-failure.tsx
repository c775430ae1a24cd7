import type { ReactNode } from 'react';
import { Notice } from './notice';
import { RetryButton } from './states';

interface ListFailureProps {
  /** Whether the list on screen was ever loaded to its end. */
  whole: boolean;
  onRetry: () => void;
  children: ReactNode;
}

/** Stands above a list that has rows to show although its last load failed. */
export function ListFailure({ whole, onRetry, children }: ListFailureProps): ReactNode {
  return (
    <Notice
      tone="warning"
      title={whole ? 'This list may be out of date' : 'This list is incomplete'}
      action={<RetryButton size="small" onRetry={onRetry} />}
    >
      {children}
    </Notice>
  );
}
