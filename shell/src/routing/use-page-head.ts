import { getConfig } from '@bananas/host';
import { pageHead } from '@bananas/site/page-head';
import type { RemoteRoute } from '@bananas/site/remote-list';
import { useEffect } from 'react';

/** Gives the page its route's title and description, or the site's where it has no route. */
export function usePageHead(route: RemoteRoute | undefined): void {
  const { title, description } = pageHead(getConfig().brand, route);
  useEffect(() => {
    document.title = title;
    document.querySelector('meta[name="description"]')?.setAttribute('content', description);
  }, [title, description]);
}
