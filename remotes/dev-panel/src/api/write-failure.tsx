import { errorStatus } from '@bananas/domain/errors';
import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';

interface WriteFailureProps {
  error: Error;
  /** The title for a refusal. */
  refused: string;
  /** The title when the write may have gone through. */
  unknown: string;
  /** Why it is safe to try again. */
  children: ReactNode;
}

export function WriteFailure({ error, refused, unknown, children }: WriteFailureProps): ReactNode {
  return (errorStatus(error) ?? 500) < 500 ? (
    <Notice tone="danger" title={refused}>
      {error.message}
    </Notice>
  ) : (
    <Notice tone="warning" title={unknown}>
      {error.message} Trying again is safe: {children}
    </Notice>
  );
}
