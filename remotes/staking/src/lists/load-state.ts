import { formatCount } from '@bananas/domain/text/format-count';
import { toast } from '@bananas/host';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';

/** How far a list has loaded. */
export interface LoadState {
  /** False until every item is in. */
  whole: boolean;
  /** Why the last load or refresh failed. */
  failure: string | undefined;
  retry: () => void;
}

export function describeLoad(what: string, query: UseQueryResult, whole: boolean): LoadState {
  const failure = query.error && !query.isFetching ? query.error : undefined;
  return {
    whole,
    failure: failure && `Failed to load ${what}: ${failure.message}`,
    retry: () => void query.refetch(),
  };
}

/** A count over a list that is still loading reads `1,500+`. */
export function countSoFar(count: number, { whole }: LoadState): string {
  return formatCount(count) + (whole ? '' : '+');
}

/** Shows a failure once, however many refreshes repeat it. */
export function useFailureToast({ failure }: LoadState): void {
  const shown = useRef<string>(undefined);
  useEffect(() => {
    if (!failure || failure === shown.current) return;
    shown.current = failure;
    toast.error(failure);
  }, [failure]);
}
