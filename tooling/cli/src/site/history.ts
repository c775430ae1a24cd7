import { SHELL } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { releaseIdOf } from '@bananas/domain/release-id';
import { liveReleaseId, type Release, releaseFolder, type Site } from './read-site';

export function findRelease(site: Site, name: string, id: string | undefined): Release | undefined {
  return site.releases.findLast((release) => release.name === name && release.id === id);
}

/**
 * The live release, then each that a rollback would lead to. A release that was rolled back is not
 * on this path, and neither is one that was undone by publishing an earlier build again.
 */
export function rollbackPath(site: Site, name: string): Release[] {
  const path: Release[] = [];
  let wanted = liveReleaseId(site, name);
  for (const release of site.releases.toReversed()) {
    if (release.name !== name || release.id !== wanted) continue;
    const seenAt = path.findIndex(({ id }) => id === release.id);
    if (seenAt !== -1) path.length = seenAt;
    path.push(release);
    wanted = release.replaces;
  }
  return path;
}

/** Notes that `release` is about to take the live one's place. */
export function recordGoingLive(site: Site, release: Release): void {
  const { name, id } = release;
  const path = rollbackPath(site, name);
  if (path.some((earlier) => earlier.id === id)) return;

  const replaces = liveReleaseId(site, name);
  const last = findRelease(site, name, id);
  const liveAt = site.releases.findLastIndex((each) => each.name === name && each.id === replaces);
  const isRecorded = last && last.replaces === replaces && site.releases.indexOf(last) > liveAt;
  if (isRecorded && (last.pending || last.publishedAt === release.publishedAt)) return;
  site.releases = site.releases.filter((each) => each !== last || !each.pending);
  site.releases.push({ ...release, replaces, pending: true });
}

export function recordCandidate(site: Site, release: Release): void {
  if (findRelease(site, release.name, release.id)) return;
  site.releases.push({ ...release, pending: true });
}

/** The folders of the releases that a browser may be given now. */
export function foldersInUse(site: Site): Set<string> {
  const remotes = [...site.remotes, ...site.candidates, ...site.fallbacks];
  const releases = [
    ...remotes.map((row) => ({ name: row.name, id: releaseIdOf(row) })),
    ...site.fallbacks.flatMap(({ name, earlier = [] }) =>
      earlier.map(({ release }) => ({ name, id: release })),
    ),
    ...[site.shell?.release, site.notes.shell].map((id) => ({ name: SHELL, id })),
  ];
  return new Set(releases.flatMap(({ name, id }) => (id ? [releaseFolder({ name, id })] : [])));
}

/** Dates the releases that the change from `before` to `after` takes out of use. */
export function dateOutgoing(before: Site, after: Site, now: string): void {
  const wasUsed = foldersInUse(before);
  const isShellKept = before.notes.shell === after.notes.shell;
  const stays = foldersInUse(isShellKept ? after : { ...after, shell: undefined });
  for (const release of after.releases) {
    const folder = releaseFolder(release);
    if (!wasUsed.has(folder) || stays.has(folder)) continue;
    if (now > (release.usedUntil ?? '')) release.usedUntil = now;
    delete release.pending;
  }
}

/** A pending release that is in use has had its switch. */
export function confirmReleases(site: Site): void {
  const inUse = foldersInUse(site);
  for (const release of site.releases) {
    if (inUse.has(releaseFolder(release))) delete release.pending;
  }
}

/** The releases of one app, or of all. That there are none is an error: a name was mistyped. */
export function releasesOf(site: Site, address: string, app: string | undefined): Release[] {
  const inUse = foldersInUse(site);
  const found = site.releases
    .filter((release) => !release.pending || inUse.has(releaseFolder(release)))
    .filter(({ name }) => app === undefined || name === app);
  if (found.length > 0) return found;
  const what = app === undefined ? 'Nothing' : `No app named "${app}"`;
  throw new CodedError('no_releases', `${what} has been published to ${address}.`);
}

export function nameRelease({
  name,
  version,
  id,
}: Pick<Release, 'name' | 'version'> & { id?: string }): string {
  return `${name} ${version}${id ? ` (${id})` : ''}`;
}
