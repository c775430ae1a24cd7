import { useLayoutEffect, useRef } from 'react';
import { type Location, NavigationType, useLocation, useNavigationType } from 'react-router';
import { holdInView } from './hold-in-view';
import { takePlace } from './place';

/** Lands each navigation where a full page load would: on its anchor, at the top, or back where it was. */
export function useLanding(): void {
  const location = useLocation();
  const type = useNavigationType();
  const last = useRef<Location>(undefined);

  useLayoutEffect(() => {
    const isNewPage = last.current?.pathname !== location.pathname;
    const isNewQuery = last.current?.search !== location.search;
    // As the logo and the open page's own tab do. A page that changes its query stays where it is.
    const isBackToTop = !isNewQuery || location.pathname === '/';
    last.current = location;
    if (type === NavigationType.Replace && !isNewPage && isNewQuery) return undefined;
    const isBackOrFirst = type === NavigationType.Pop;
    const place = isBackOrFirst && takePlace();
    if (place) return holdInView(place.id, place.top);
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
  }, [location, type]);
}
