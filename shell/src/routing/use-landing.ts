import { useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { holdInView } from './hold-in-view';

/** Lands each navigation where a full page load would: on its anchor, or at the top. */
export function useLanding(): void {
  const location = useLocation();
  const isBackOrFirst = useNavigationType() === NavigationType.Pop;
  const lastPath = useRef<string>(undefined);

  useLayoutEffect(() => {
    const isNewPage = lastPath.current !== location.pathname;
    lastPath.current = location.pathname;
    const anchor = location.hash.slice(1);
    if (anchor) {
      document.getElementById(anchor)?.scrollIntoView({ behavior: isNewPage ? 'instant' : 'auto' });
      return holdInView(anchor);
    }
    if (isNewPage && !isBackOrFirst) {
      window.scrollTo({ top: 0, behavior: 'instant' });
      document.getElementById('main')?.focus({ preventScroll: true });
    }
    return undefined;
  }, [location, isBackOrFirst]);
}
