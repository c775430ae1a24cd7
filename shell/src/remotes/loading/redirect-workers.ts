/** A browser starts a worker only from the page's own origin, which serves a remote's files too. */
export function redirectWorkers(isOfRemote: (address: string) => boolean): void {
  const construct = (
    Native: typeof Worker,
    [address, options]: [string, WorkerOptions?],
  ): Worker => {
    const url = new URL(address, location.href);
    return new Native(isOfRemote(url.href) ? url.pathname + url.search : address, options);
  };
  for (const kind of ['Worker', 'SharedWorker']) {
    if (kind in window)
      Reflect.set(window, kind, new Proxy(Reflect.get(window, kind), { construct }));
  }
}
