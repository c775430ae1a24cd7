import { formatCount } from '@bananas/domain/format-count';
import { Row } from '@bananas/ui/layout';
import { ListFailure } from '@bananas/ui/list-failure';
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
