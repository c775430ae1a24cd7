import { useLayoutEffect, useRef } from 'react';
import { type Location, NavigationType, useLocation, useNavigationType } from 'react-router';
import { holdInView } from './hold-in-view';

/** Lands each navigation where a full page load would: on its anchor, or at the top. */
export function useLanding(): void {
  const location = useLocation();
  const isBackOrFirst = useNavigationType() === NavigationType.Pop;
  const last = useRef<Location>(undefined);

  useLayoutEffect(() => {
    const isNewPage = last.current?.pathname !== location.pathname;
    // As the logo and the open page's own tab do. A page that changes its query stays where it is.
    const isBackToTop = last.current?.search === location.search || location.pathname === '/';
    last.current = location;
    const anchor = location.hash.slice(1);
    if (anchor) {
      document.getElementById(anchor)?.scrollIntoView({ behavior: isNewPage ? 'instant' : 'auto' });
      return holdInView(anchor);
    }
    if ((isNewPage || isBackToTop) && !isBackOrFirst) {
      window.scrollTo({ top: 0, behavior: 'instant' });
      if (isNewPage) document.getElementById('main')?.focus({ preventScroll: true });
    }
    return undefined;
  }, [location, isBackOrFirst]);
}
