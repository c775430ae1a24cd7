/*
 * Inlined in every page, so that the site's files and the first screen's remotes download
 * beside the shell. It imports nothing and never varies, so a policy can allow it by hash.
 */

{
  type Row = import('@bananas/domain/remote-list').Remote;

  const config = fetch('/config.json', { cache: 'no-cache' });
  const remotes = fetch('/remotes.json', { cache: 'no-cache' });
  window.earlyFetches = { 'config.json': config, 'remotes.json': remotes };

  const isOnFirstScreen = ({ routes, slots }: Row): boolean => {
    const here = location.pathname.replace(/\/$/, '');
    if (here) return routes.some(({ path }) => path === here);
    const hash = location.hash.slice(1);
    return slots.some(({ slot, anchor }) => (hash ? anchor === hash : slot === 'hero.actions'));
  };

  const preload = async (response: Response): Promise<void> => {
    const list: { remotes: Row[] } = await response.clone().json();
    for (const { entry: href, integrity } of list.remotes.filter(isOnFirstScreen)) {
      const link = { rel: 'preload', as: 'script', crossOrigin: 'anonymous', href, integrity };
      document.head.append(Object.assign(document.createElement('link'), link));
    }
  };

  // The shell meets the same failures later, and reports them.
  void Promise.allSettled([config, remotes.then(preload)]);
}
