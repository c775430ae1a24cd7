import {
  FALLBACK_PAGE,
  HOME_PAGE,
  type HostingPolicy,
  IMMUTABLE_FOLDERS,
} from '@bananas/site/hosting-policy';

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

/**
 * On Cloudflare a rule wins over a file, so all that is a file is first rewritten to itself. It
 * also redirects any address that ends in ".html", so the fallback page is named without that.
 */
export function redirectRules(rootFiles: readonly string[]): string[] {
  return [
    ...['', ...rootFiles].map((file) => `/${file} /${file} 200`),
    ...[...IMMUTABLE_FOLDERS, '/.well-known/'].map((folder) => `${folder}* ${folder}:splat 200`),
    `/* /${FALLBACK_PAGE.replace(/\.html$/, '')} 200`,
  ];
}
