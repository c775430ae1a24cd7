/*
 * Inlined in every page, so that the site's files and the route's remote download beside the
 * shell instead of after it. It imports nothing and never varies, so a policy can allow it by hash.
 */

{
  type Row = { entry: string; integrity: string; routes: { path: string }[] };

  const config = fetch('/config.json', { cache: 'no-cache' });
  const remotes = fetch('/remotes.json', { cache: 'no-cache' });
  window.earlyFetches = { 'config.json': config, 'remotes.json': remotes };

  const preloadRoute = async (response: Response): Promise<void> => {
    const list: { remotes: Row[] } = await response.clone().json();
    const here = location.pathname.replace(/\/$/, '');
    const remote = list.remotes.find(({ routes }) => routes.some(({ path }) => path === here));
    if (!remote) return;
    const { entry: href, integrity } = remote;
    const link = { rel: 'preload', as: 'script', crossOrigin: 'anonymous', href, integrity };
    document.head.append(Object.assign(document.createElement('link'), link));
  };

  // The shell meets the same failures later, and reports them.
  void Promise.allSettled([config, remotes.then(preloadRoute)]);
}
