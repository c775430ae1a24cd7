import { DEV_ENTRY } from '@bananas/site/remote-list';
import { LOAD_TIMEOUT_MS } from '../../browser/with-timeout';
import { redirectWorkers } from './redirect-workers';
import { withoutQuery, type ReleaseFiles } from './release-files';
import { holdSheet, scopeStyles } from './scope-styles';

/*
 * A remote's chunks and styles are fetched by its own bundler's code, which knows no hashes and
 * which the federation runtime has no hook into. All such code sets `script.src` or `link.href`,
 * so the hash is put on the element there, before the browser can start to fetch.
 */

type Loader = HTMLScriptElement | HTMLLinkElement;

export interface FileFailure {
  url: string;
  integrity: string;
  timedOut: boolean;
}

/** One attempt to run one release. */
export interface Guard extends ReleaseFiles {
  remote: string;
  /** Added to every address. The browser would join a repeated request to one that hangs. */
  retry: string | undefined;
  elements: Loader[];
  /** The first of its files that did not load. */
  failure?: FileFailure;
}

/** No file has this hash, so one that the release does not list is refused. */
const UNLISTED = `sha256-${'A'.repeat(43)}=`;

const guards = new Map<string, Guard>();

const guardOf = (address: string): Guard | undefined =>
  [...guards.values()].find(({ prefix }) => address.startsWith(prefix));

function watch(guard: Guard, element: Loader, url: string): void {
  if (element instanceof HTMLLinkElement && /^pre(load|fetch)$/.test(element.rel)) return;
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    // The bundler would wait two minutes for a script, and for ever for a style.
    element.dispatchEvent(new Event('error'));
  }, LOAD_TIMEOUT_MS);
  element.addEventListener('load', () => clearTimeout(timer));
  element.addEventListener('error', () => {
    clearTimeout(timer);
    guard.retry = String(Date.now());
    guard.failure ??= { url, integrity: element.integrity, timedOut };
  });
}

export function addressFor({ retry }: Guard, address: URL | string): string {
  const url = new URL(address);
  if (retry) url.searchParams.set('retry', retry);
  return url.href;
}

/** Returns the address to fetch. */
function protect(element: Loader, address: string): string {
  // The polyfill of `canParse` itself comes this way, before any remote.
  if (guards.size === 0 || !URL.canParse(address, location.href)) return address;
  const url = new URL(address, location.href);
  const file = withoutQuery(url);
  const guard = guardOf(file);
  if (!guard) return address;

  element.crossOrigin = 'anonymous';
  element.integrity = guard.hashes.get(file) ?? UNLISTED;
  guard.elements.push(element);
  if (element instanceof HTMLLinkElement && element.rel === 'stylesheet') {
    holdSheet(element, guard.remote);
  }
  watch(guard, element, addressFor(guard, url));
  return addressFor(guard, url);
}

function intercept(prototype: Loader, property: 'src' | 'href'): void {
  const native = Object.getOwnPropertyDescriptor(prototype, property);
  Object.defineProperty(prototype, property, {
    ...native,
    set(this: Loader, address: string) {
      native?.set?.call(this, protect(this, address));
    },
  });
}

intercept(HTMLScriptElement.prototype, 'src');
intercept(HTMLLinkElement.prototype, 'href');

scopeStyles((address) => {
  // A dev server's files are not listed, and are all on its own origin.
  const isOnDevServer = ({ prefix }: Guard): boolean =>
    prefix.endsWith(`/${DEV_ENTRY}`) && address.startsWith(prefix.slice(0, -DEV_ENTRY.length));
  return (guardOf(address) ?? [...guards.values()].find(isOnDevServer))?.remote;
});

redirectWorkers((address) => guardOf(address) !== undefined);

/** From now on, each of these files is checked against its hash, whoever asks for it. */
export function guardFiles(remote: string, files: ReleaseFiles, isModule: boolean): Guard {
  // An ES module imports by its plain address, which is then the one that must have been checked.
  const retry = guards.has(files.prefix) && !isModule ? String(Date.now()) : undefined;
  const guard = { ...files, remote, retry, elements: [] };
  guards.set(files.prefix, guard);
  return guard;
}
