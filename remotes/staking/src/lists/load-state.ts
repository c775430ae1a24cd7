import { formatCount } from '@bananas/domain/format-count';
import { toast } from '@bananas/host';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';

/** How far a list has loaded. */
export interface Load {
  /** False until every item is in. */
  whole: boolean;
  /** Why the last load or refresh failed. */
  failure: string | undefined;
  retry: () => void;
}

export function describeLoad(what: string, query: UseQueryResult, whole: boolean): Load {
  const failure = query.error && !query.isFetching ? query.error : undefined;
  return {
    whole,
    failure: failure && `Failed to load ${what}: ${failure.message}`,
    retry: () => void query.refetch(),
  };
}

/** A count over a list that is not whole yet reads `1,500+`. */
export function countSoFar(count: number, { whole }: Load): string {
  return formatCount(count) + (whole ? '' : '+');
}

/** Tells a failure once, however many refreshes repeat it. */
export function useFailureToast({ failure }: Load): void {
  const told = useRef<string>(undefined);
  useEffect(() => {
    if (!failure || failure === told.current) return;
    told.current = failure;
    toast.error(failure);
  }, [failure]);
}
