import { useQueryClient } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';

const REST_AFTER_MS = 5 * 60_000;
export const RESTING_REFRESH_SECONDS = 20 * 60;

const IsResting = createContext(false);

/** Every read is a billed call, so a panel that is left alone reads little until it is touched. */
export function RestWhenLeft({ children }: { children: ReactNode }): ReactNode {
  const queries = useQueryClient();
  const [isResting, setIsResting] = useState(false);
  useEffect(() => {
    const rest = (): void => setIsResting(true);
    let timer = setTimeout(rest, REST_AFTER_MS);
    function wake(): void {
      clearTimeout(timer);
      timer = setTimeout(rest, REST_AFTER_MS);
      if (!isResting) return;
      setIsResting(false);
      void queries.invalidateQueries(undefined, { cancelRefetch: false });
    }
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel']) {
      window.addEventListener(type, wake, { signal: listening.signal, passive: true });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [queries, isResting]);
  return <IsResting value={isResting}>{children}</IsResting>;
}

export function useIsResting(): boolean {
  return use(IsResting);
}

/** A view's `refetchInterval`. */
export function useRefreshMs(seconds: number, atRest = RESTING_REFRESH_SECONDS): number {
  return (useIsResting() ? atRest : seconds) * 1000;
}
