import { formatCount } from '@bananas/domain/text/format-count';
import { Row } from '@bananas/ui/layout/layout';
import { ListFailure } from '@bananas/ui/feedback/list-failure';
import { Spinner } from '@bananas/ui/feedback/spinner';
import { ErrorState, LoadingState } from '@bananas/ui/feedback/states';
import type { ReactNode } from 'react';
import type { LoadState } from './load-state';

interface LoadStatusProps extends LoadState {
  loaded: number;
  /** What the list holds, in the plural. */
  things: string;
}

/** Goes above a list, and says when the list is partial or out of date. */
export function LoadStatus({ whole, failure, retry, loaded, things }: LoadStatusProps): ReactNode {
  if (!whole && loaded === 0) {
    if (failure) return <ErrorState title={failure} onRetry={retry} />;
    return <LoadingState>Loading your {things}…</LoadingState>;
  }
  if (failure) {
    return (
      <ListFailure whole={whole} onRetry={retry}>
        {failure}
      </ListFailure>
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
