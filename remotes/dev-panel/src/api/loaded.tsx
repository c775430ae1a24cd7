import { errorMessage } from '@bananas/domain/errors';
import { Button } from '@bananas/ui/button';
import { Notice } from '@bananas/ui/notice';
import { LoadingState } from '@bananas/ui/states';
import type { ReactNode } from 'react';

interface LoadedProps<Data> {
  /** Such as `the queue`. */
  what: string;
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** When a refresh fails, the last answer stays on screen under the reason. */
export function Loaded<Data>({ what, query, children }: LoadedProps<Data>): ReactNode {
  const { data, error, refetch } = query;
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
        </Notice>
      )}
      {data !== undefined && children(data)}
    </>
  );
}
