import { formatDuration } from '@bananas/domain/text/format-time';
import type { ReactNode } from 'react';
import { useNow } from './use-now';

/** Such as `2m 5s ago`, counting on by itself. */
export function Age({ since }: { since: number }): ReactNode {
  return `${formatDuration(Math.floor((useNow() - since) / 1000))} ago`;
}
