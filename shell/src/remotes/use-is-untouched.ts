import { useEffect, useRef } from 'react';

/** Returns what tells whether the visitor has yet to click or type since this component appeared. */
export function useIsUntouched(): () => boolean {
  const isUntouched = useRef(true);
  useEffect(() => {
    const listening = new AbortController();
    const touch = (): void => {
      isUntouched.current = false;
    };
    for (const type of ['click', 'input']) {
      window.addEventListener(type, touch, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return () => isUntouched.current;
}
