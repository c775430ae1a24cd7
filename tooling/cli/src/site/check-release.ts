import { CodedError } from '@bananas/domain/errors';
import type { Remote } from '@bananas/domain/remote-list';
import { satisfies } from 'semver';
import type { Build } from './read-build';
import type { Site } from './read-site';

/** The site folder's own folders, and the sandbox's page. */
export const RESERVED_ROUTE = /^\/(static|remotes|shell|sandbox)(\/|$)/;

/** Refuses a build that would break the live site, with every reason. */
export function checkRelease(site: Site, build: Build): void {
  const reasons =
    build.kind === 'shell'
      ? site.remotes.flatMap((remote) => hostConflicts(remote, build.manifest.host))
      : [
          ...(site.shell ? hostConflicts(build.manifest, site.shell.host) : []),
          ...routeConflicts(build.manifest, site.remotes),
        ];
  if (reasons.length === 0) return;
  throw new CodedError(
    'release_refused',
    `${build.name} ${build.manifest.version} cannot go live: ${reasons.join('; ')}. ` +
      'The site is unchanged.',
  );
}

function hostConflicts(remote: Remote, host: string): string[] {
  if (satisfies(host, remote.host)) return [];
  return [`${remote.name} needs host ${remote.host}, and the shell gives ${host}`];
}

function routeConflicts(remote: Remote, live: readonly Remote[]): string[] {
  const others = live.filter(({ name }) => name !== remote.name);
  return remote.routes.flatMap(({ path }) => {
    const owner = RESERVED_ROUTE.test(path)
      ? 'the site itself'
      : others.find(({ routes }) => routes.some((route) => route.path === path))?.name;
    return owner ? [`the route ${path} is taken by ${owner}`] : [];
  });
}
