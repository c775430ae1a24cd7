import type { Remote } from '@bananas/site/remote-list';

export interface ReleaseFiles {
  /** What the address of each of its files starts with. */
  prefix: string;
  /** The hash of each script and style, by its address without a query. */
  hashes: Map<string, string>;
  /** The entry, then all else that must arrive before it renders. */
  first: [entry: string, ...others: string[]];
}

type Row = Pick<Remote, 'entry' | 'integrity' | 'federation'>;

export function withoutQuery({ origin, pathname }: URL): string {
  return origin + pathname;
}

export function releaseFiles({ entry: given, integrity, federation }: Row): ReleaseFiles {
  const url = new URL(given, location.origin);
  const entry = withoutQuery(url);
  const hashes = new Map([[entry, integrity]]);
  const entryFile = encodeURI(federation?.entryFile ?? '');
  if (!federation || !entry.endsWith(entryFile))
    return { prefix: entry, hashes, first: [url.href] };

  const prefix = entry.slice(0, -entryFile.length);
  const address = (file: string): string => new URL(file, prefix).href;
  for (const [file, hash] of Object.entries(federation.files)) hashes.set(address(file), hash);
  return { prefix, hashes, first: [url.href, ...federation.preload.map(address)] };
}

/** Starts a download, which the script or style that asks for it later takes over. */
export function preload(href: string, integrity = '', rel = 'preload'): HTMLLinkElement {
  const as = href.endsWith('.css') ? 'style' : 'script';
  const link = document.createElement('link');
  Object.assign(link, { rel, as, crossOrigin: 'anonymous', integrity, href });
  return document.head.appendChild(link);
}
