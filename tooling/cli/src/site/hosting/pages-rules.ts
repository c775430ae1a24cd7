import {
  FALLBACK_PAGE,
  HOME_PAGE,
  type HostingPolicy,
  IMMUTABLE_FOLDERS,
} from '@bananas/site/hosting-policy';
import { ANY_PART } from '@bananas/site/route-pages';

// Netlify and Cloudflare Pages read the same two files, and read them differently.

/** Cloudflare joins the values of all the rules that match, so no path gets a header twice. */
export function headerRules({ always, immutable, mutable }: HostingPolicy): string[] {
  const rule = (path: string, headers: Record<string, string>): string[] => [
    path,
    ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
  ];
  const uncached = ['', HOME_PAGE, FALLBACK_PAGE, 'config.json', 'remotes.json'];
  return [
    ...rule('/*', always),
    ...IMMUTABLE_FOLDERS.flatMap((folder) => rule(`${folder}*`, immutable)),
    ...uncached.flatMap((file) => rule(`/${file}`, mutable)),
  ];
}

/** Cloudflare drops the rules after its 100th with a parameter, and the fallback must not be one. */
const MOST_WITH_PARAMETERS = 90;

const addressOf = (page: string): string => `/${page.replace(/\.html$/, '')}`;

function pageRules(page: string): string[] {
  const from = addressOf(page).replaceAll(ANY_PART, (_, at: number) => `:part${at}`);
  return [from, `${from}/`].map((path) => `${path} ${addressOf(page)} 200`);
}

/**
 * On Cloudflare a rule wins over a file, so all that is a file is first rewritten to itself. It
 * also redirects any address that ends in ".html", so pages are named without that.
 */
export function redirectRules(files: readonly string[], routePages: readonly string[]): string[] {
  const hasParameter = (page: string): boolean => page.includes(ANY_PART);
  return [
    ...['', ...files].map((file) => `/${file} /${file} 200`),
    ...routePages.filter((page) => !hasParameter(page)).flatMap(pageRules),
    ...routePages.filter(hasParameter).flatMap(pageRules).slice(0, MOST_WITH_PARAMETERS),
    ...[...IMMUTABLE_FOLDERS, '/.well-known/'].map((folder) => `${folder}* ${folder}:splat 200`),
    `/* ${addressOf(FALLBACK_PAGE)} 200`,
  ];
}
