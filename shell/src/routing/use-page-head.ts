import { useEffect } from 'react';

/** Sets the page's title and description, and gives the site's own back on leaving. */
export function usePageHead(title: string, description?: string): void {
  useEffect(() => {
    const meta = document.querySelector<HTMLMetaElement>('meta[name="description"]');
    const site = { title: document.title, description: meta?.content ?? '' };
    document.title = `${title} | Bananas`;
    meta?.setAttribute('content', description ?? site.description);
    return () => {
      document.title = site.title;
      meta?.setAttribute('content', site.description);
    };
  }, [title, description]);
}
