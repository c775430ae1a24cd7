import {
  FALLBACK_PAGE,
  HOME_PAGE,
  type HostingPolicy,
  IMMUTABLE_FOLDERS,
} from '@bananas/site/hosting-policy';
import { MOST_PARTS, possiblePages } from '@bananas/site/route-pages';

/** One for each length of address. They are nested, so that they outrank none of the owner's locations. */
function routeLocations(): string[] {
  return Array.from({ length: MOST_PARTS }, (_, last) => {
    const parts = Array.from({ length: last + 1 }, (_part, at) => `$${at + 1}`);
    const pages = [...possiblePages(parts), FALLBACK_PAGE].map((page) => `/${page}`).join(' ');
    return `location ~ ^${'/([^/]+)'.repeat(parts.length)}/?$ { try_files $uri ${pages} =404; }`;
  });
}

export function nginxRules({ always, immutable, missing, mutable }: HostingPolicy): string[] {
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
    '',
    '# Serves the Brotli copy beside a script, which needs no Brotli module.',
    'set $bananas_brotli "";',
    String.raw`if ($http_accept_encoding ~ "\bbr\b") { set $bananas_brotli $request_filename.br; }`,
    String.raw`if (-f $bananas_brotli) { rewrite ^((?:${IMMUTABLE_FOLDERS.join('|')}).+\.js)$ /.brotli$1 last; }`,
    ...location('^~ /.brotli/', [
      'internal;',
      String.raw`rewrite ^/\.brotli(.+)$ $1.br break;`,
      'gzip off;',
      'types {}',
      'default_type text/javascript;',
      ...add({ ...immutable, 'Content-Encoding': 'br', Vary: 'Accept-Encoding' }),
    ]),
    ...IMMUTABLE_FOLDERS.flatMap((folder) =>
      location(`^~ ${folder}`, ['try_files $uri @missing;', ...add(immutable)]),
    ),
    ...location('@missing', ['return 404;', ...add(missing, ' always')]),
    ...location('/', [
      `rewrite ^/$ /${HOME_PAGE} break;`,
      `try_files $uri /${FALLBACK_PAGE} =404;`,
      '# A route has a page of its own, for link previews.',
      ...routeLocations(),
      '# By size and second, a release and its quick rollback would look like the same file.',
      'etag off;',
      'if_modified_since off;',
      ...add(mutable, ' always'),
    ]),
  ];
}
