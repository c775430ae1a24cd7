import { SHELL } from '@bananas/build/apps';
import { shellConflicts } from '@bananas/build/shell-conflicts';
import { CodedError } from '@bananas/domain/errors';
import type { Remote } from '@bananas/site/remote-list';
import { routesOverlap } from '@bananas/site/routes';
import { parseJson } from '../read-json';
import { unmetNeeds } from './checks/needs';
import { type Build, ShellManifest } from './read-build';
import { releaseFolder, type Site } from './read-site';
import type { Store } from './store/store';

/** The site's own folders and the sandbox's page. */
export const RESERVED_ROUTE = /^\/(static|remotes|shell|sandbox)(\/|$)/;

/** Refuses a build that would break the live site, with every reason. */
export async function checkRelease(store: Store, site: Site, build: Build): Promise<void> {
  const reasons =
    build.kind === 'shell'
      ? [...site.remotes, ...site.candidates].flatMap((row) => shellConflicts(row, build.manifest))
      : remoteConflicts(site, build.manifest, await runningShells(store, site));
  if (reasons.length > 0) throw refusal(build, reasons);
}

export function refusal(build: Build, reasons: readonly string[], advice = ''): CodedError {
  const why = [...new Set(reasons)].map((reason) => reason.replace(/\.$/, '')).join('; ');
  return new CodedError(
    'release_refused',
    `${build.name} ${build.manifest.version} cannot go live: ${why}. The site is unchanged.${advice && ` ${advice}`}`,
  );
}

/** The live shell, and the one that another command is switching to just now. */
async function runningShells(store: Store, site: Site): Promise<ShellManifest[]> {
  const live = site.shell ? [site.shell] : [];
  const id = site.notes.shell;
  if (!id || id === site.shell?.release) return live;
  const path = `${releaseFolder({ name: SHELL, id })}/shell.json`;
  const file = await store.read(path);
  return file ? [...live, parseJson(path, file.bytes, ShellManifest)] : live;
}

export function remoteConflicts(
  site: Site,
  remote: Remote,
  shells: readonly ShellManifest[],
): string[] {
  const isOther = ({ name }: Remote): boolean => name !== remote.name;
  const others = [...site.remotes, ...site.candidates].filter(isOther);
  return [
    ...shells.flatMap((shell) => shellConflicts(remote, shell)),
    ...unmetNeeds(remote, site.config),
    ...routeConflicts(remote, others),
    ...containerConflicts(remote, [...others, ...site.fallbacks.filter(isOther)]),
  ];
}

function routeConflicts(remote: Remote, others: readonly Remote[]): string[] {
  return remote.routes.flatMap(({ path }, at) => {
    if (RESERVED_ROUTE.test(path)) return [`the route ${path} is taken by the site itself`];
    const earlier = { name: remote.name, routes: remote.routes.slice(0, at) };
    return [earlier, ...others].flatMap(({ name, routes }) =>
      routes
        .filter((route) => routesOverlap(route.path, path))
        .map((route) =>
          route.path === path
            ? `the route ${path} is taken by ${name}`
            : `the route ${path} can match the same path as ${route.path} of ${name}`,
        ),
    );
  });
}

function containerConflicts({ federation }: Remote, others: readonly Remote[]): string[] {
  if (!federation) return [];
  const { container } = federation;
  return others
    .filter((other) => other.federation?.container === container)
    .map(
      ({ name }) =>
        `its container's name "${container}" is taken by ${name}, so give the federation plugin another name`,
    );
}
