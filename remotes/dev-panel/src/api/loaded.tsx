import { errorMessage } from '@bananas/domain/errors';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { LoadingState } from '@bananas/ui/feedback/states';
import type { ReactNode } from 'react';
import { Age } from './age';

interface LoadedProps<Data> {
  /** Such as `the queue`. */
  what: string;
  query: {
    data: Data | undefined;
    error: Error | null;
    dataUpdatedAt: number;
    refetch: () => unknown;
  };
  children: (data: Data) => ReactNode;
}

/** When a refresh fails, the last answer stays on screen under the reason and its age. */
export function Loaded<Data>({ what, query, children }: LoadedProps<Data>): ReactNode {
  const { data, error, dataUpdatedAt, refetch } = query;
  if (data === undefined && !error) return <LoadingState>Loading {what}…</LoadingState>;
  return (
    <>
      {error && (
        <Notice
          tone="danger"
          title={`Could not ${data === undefined ? 'load' : 'refresh'} ${what}`}
          action={
            <Button variant="secondary" size="small" onClick={() => refetch()}>
              Retry
            </Button>
          }
        >
          {errorMessage(error)}
          {data !== undefined && (
            <>
              {' '}
              What follows is from <Age since={dataUpdatedAt} />.
            </>
          )}
        </Notice>
      )}
      {data !== undefined && children(data)}
    </>
  );
}
