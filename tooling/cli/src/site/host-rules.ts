import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SHELL } from '@bananas/build/apps';
import {
  FALLBACK_PAGE,
  HOME_PAGE,
  type HostingPolicy,
  hostingPolicy,
  IMMUTABLE_FOLDERS,
} from '@bananas/domain/hosting-policy';
import type { SiteWriter } from './change-site';
import { releaseFolder, type Site } from './read-site';

const GENERATED = '# Generated from config.json by the bananas command, which overwrites edits.';

/** Writes the hosting policy in each host's own words. A site with no config has none yet. */
export async function writeHostRules(writer: SiteWriter, site: Site): Promise<void> {
  if (!site.config) return;
  // Every shell's scripts are allowed, so that a rollback needs no reload of the rules.
  const pages = site.releases
    .filter(({ name }) => name === SHELL)
    .flatMap((shell) => [HOME_PAGE, FALLBACK_PAGE].map((page) => join(releaseFolder(shell), page)))
    .map((page) => readFile(join(writer.dir, page), 'utf8'));
  const policy = hostingPolicy(site.config, await Promise.all(pages));

  await writer.write('_headers', toFile(headerRules(policy)));
  await writer.write('_redirects', toFile(redirectRules()));
  await writer.write('nginx.conf', toFile(nginxRules(policy)));
}

function toFile(lines: readonly string[]): string {
  return [GENERATED, ...lines, ''].join('\n');
}

/** These hosts join the values of all the rules that match, so no path gets a header twice. */
function headerRules({ always, immutable, mutable }: HostingPolicy): string[] {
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

function redirectRules(): string[] {
  return [
    ...IMMUTABLE_FOLDERS.map((folder) => `${folder}* /${FALLBACK_PAGE} 404`),
    `/* /${FALLBACK_PAGE} 200`,
  ];
}

function nginxRules({ always, immutable, mutable }: HostingPolicy): string[] {
  const add = (headers: Record<string, string>, when = ''): string[] =>
    Object.entries(headers).map(([name, value]) => `add_header ${name} "${value}"${when};`);
  // A location with a header of its own inherits none, so each one repeats the common headers.
  const location = (match: string, lines: readonly string[]): string[] => [
    '',
    `location ${match} {`,
    ...[...lines, ...add(always, ' always')].map((line) => `  ${line}`),
    '}',
  ];

  return [
    '# Include this in a server block whose root is this folder.',
    'gzip on;',
    'gzip_vary on;',
    'gzip_comp_level 6;',
    'gzip_types text/css text/javascript application/javascript application/json image/svg+xml;',
    ...IMMUTABLE_FOLDERS.flatMap((folder) =>
      location(`^~ ${folder}`, ['try_files $uri @missing;', ...add(immutable)]),
    ),
    ...location('@missing', ['return 404;', ...add(mutable, ' always')]),
    ...location('/', [
      `rewrite ^/$ /${HOME_PAGE} break;`,
      `try_files $uri /${FALLBACK_PAGE} =404;`,
      '# By size and second, a release and its quick rollback would look like the same file.',
      'etag off;',
      'if_modified_since off;',
      ...add(mutable, ' always'),
    ]),
  ];
}
