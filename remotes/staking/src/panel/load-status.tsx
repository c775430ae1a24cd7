import { formatCount } from '@bananas/domain/format-count';
import { Button } from '@bananas/ui/button';
import { Row } from '@bananas/ui/layout';
import { Notice } from '@bananas/ui/notice';
import { Spinner } from '@bananas/ui/spinner';
import { ErrorState, LoadingState } from '@bananas/ui/states';
import type { ReactNode } from 'react';
import type { Load } from './load';

interface LoadStatusProps extends Load {
  loaded: number;
  /** What the list holds, in the plural. */
  things: string;
}

/** Stands above a list, so that a partial or outdated one never passes for the whole. */
export function LoadStatus({ whole, failure, retry, loaded, things }: LoadStatusProps): ReactNode {
  if (!whole && loaded === 0) {
    if (failure) return <ErrorState title={failure} onRetry={retry} />;
    return <LoadingState>Loading your {things}…</LoadingState>;
  }
  if (failure) {
    return (
      <Notice
        tone="warning"
        title={whole ? 'This list may be out of date' : 'This list is incomplete'}
        action={
          <Button size="small" onClick={retry}>
            Retry
          </Button>
        }
      >
        {failure}
      </Notice>
    );
  }
  if (whole) return null;
  return (
    <Row gap={2}>
      <Spinner />
      <small>
        Loading the rest of your {things}: {formatCount(loaded)} so far…
      </small>
    </Row>
  );
}
