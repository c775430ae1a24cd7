import { listPictures } from './brand-pictures';
import type { SiteConfig } from './site-config';

/** `/` has the pre-rendered hero. The fallback is the page without it, which each route's page is made from. */
export const HOME_PAGE = 'index.html';
export const FALLBACK_PAGE = 'app.html';

/** A file under these never changes. One that is missing is a 404, never the fallback page. */
export const IMMUTABLE_FOLDERS = ['/static/', '/remotes/'] as const;

type HeaderValues = Record<string, string>;

/** The headers of a site folder. The sandbox, `_headers` and the nginx rules all follow this. */
export interface HostingPolicy {
  /** For every answer. */
  always: HeaderValues;
  /** Added under the immutable folders. */
  immutable: HeaderValues;
  /** Added there to the answer for a missing file. */
  missing: HeaderValues;
  /** Added everywhere else. */
  mutable: HeaderValues;
}

const FOR_EVER = 'public, max-age=31536000, immutable';
const ASK_AGAIN = 'no-cache';

export function isImmutable(path: string): boolean {
  return IMMUTABLE_FOLDERS.some((folder) => path.startsWith(folder));
}

export function cacheControl(path: string): string {
  return isImmutable(path) ? FOR_EVER : ASK_AGAIN;
}

const LOOPBACK = ['http://127.0.0.1:*', 'http://localhost:*'];

/** It depends on the config alone, so that no release needs a host to take new headers. */
export function hostingPolicy(config: SiteConfig): HostingPolicy {
  return {
    always: {
      'Content-Security-Policy': contentSecurityPolicy(config),
      'Referrer-Policy': 'strict-origin-when-cross-origin',
      'X-Content-Type-Options': 'nosniff',
    },
    immutable: {
      'Cache-Control': FOR_EVER,
      // A browser checks the integrity hash of another origin's script only under CORS.
      'Access-Control-Allow-Origin': '*',
    },
    // Without CORS, a page could not tell another origin's 404 from a server that is down.
    missing: { 'Cache-Control': ASK_AGAIN, 'Access-Control-Allow-Origin': '*' },
    mutable: { 'Cache-Control': ASK_AGAIN },
  };
}

/** The origins that a page may call. */
export function allowedServices(config: SiteConfig): string[] {
  const { anchorRelay, cloudWallet, resourceProvider } = config.wallets;
  const services = origins([
    ...config.chainHosts,
    ...config.indexHosts,
    config.backend.url,
    anchorRelay,
    cloudWallet,
    resourceProvider,
  ]);
  const ofRemotes = (config.allow ?? []).filter((need) => need.includes('://'));
  return [...services, ...ofRemotes, ...origins([anchorRelay]).map(asSocket)];
}

const asSocket = (origin: string): string => `ws${origin.slice(4)}`;

function contentSecurityPolicy(config: SiteConfig): string {
  const devServers = config.allowRemoteOverrides ? LOOPBACK : [];
  const code = ["'self'", ...origins([config.remotesUrl]), ...devServers];
  const ifAllowed = (need: string, source: string): string[] =>
    config.allow?.includes(need) ? [source] : [];
  // An NFT's picture may be at any https address, and the owner's at a local server too.
  const local = listPictures(config.brand)
    .map(({ picture }) => picture)
    .filter((picture) => picture.startsWith('http:'));
  const media = [
    ...code,
    'data:',
    'blob:',
    'https:',
    ...origins([...config.ipfsGateways, ...local]),
  ];

  return Object.entries({
    'default-src': ["'self'"],
    // Each page's own policy narrows inline scripts to those that it was built with.
    'script-src': [...code, "'unsafe-inline'", ...ifAllowed('wasm', "'wasm-unsafe-eval'")],
    'worker-src': ["'self'", ...ifAllowed('worker', 'blob:')],
    'style-src': [...code, "'unsafe-inline'"],
    'font-src': [...code, 'data:'],
    'img-src': media,
    'media-src': media,
    'connect-src': [...code, ...allowedServices(config), ...devServers.map(asSocket)],
    'object-src': ["'none'"],
    'base-uri': ["'self'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  })
    .map(([directive, sources]) => [directive, ...new Set(sources)].join(' '))
    .join('; ');
}

function origins(urls: readonly (string | undefined)[]): string[] {
  return urls.flatMap((url) => (url ? [new URL(url).origin] : []));
}
