import { errorCode } from '@bananas/domain/errors';
import { releaseIdOf } from '@bananas/domain/release-id';
import { type Fallback, MOST_FALLBACKS, type Remote, rowFile } from '@bananas/site/remote-list';
import { findRelease, recordCandidate, recordGoingLive, rollbackPath } from './history';
import type { Build, RemoteBuild } from './read-build';
import { placeEntry, type Release, releaseFolder, rowOf, type Site, toJson } from './read-site';
import { downloadBuild } from './release-files';
import type { Store } from './store/store';

// These edit the copy of a site that `changeSite` hands to a plan.

export function rowFor(site: Site, build: RemoteBuild): Remote {
  const entry = placeEntry(`/${releaseFolder(build)}/${build.manifest.entry}`, site.config);
  return { ...build.manifest, entry, release: build.id };
}

/** `rows` with `row` as the one for `name`, or with none. */
export function withRow<Row extends Remote>(rows: readonly Row[], name: string, row?: Row): Row[] {
  const others = rows.filter((each) => each.name !== name);
  return [...others, ...(row ? [row] : [])].toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Makes a build live for everyone, with the releases before it to fall back to. */
export async function makeLive(
  store: Store,
  site: Site,
  build: Build,
  release: Release,
): Promise<void> {
  const { name } = build;
  recordGoingLive(site, release);
  if (build.kind === 'shell') {
    site.notes.shell = build.id;
    return;
  }

  const known = [rowOf(site.remotes, name), rowOf(site.fallbacks, name)];
  site.remotes = withRow(site.remotes, name, rowFor(site, build));
  site.candidates = withRow(site.candidates, name);
  site.fallbacks = withRow(site.fallbacks, name, await fallbackOf(store, site, name, known));
}

async function fallbackOf(
  store: Store,
  site: Site,
  name: string,
  known: readonly (Fallback | undefined)[],
): Promise<Fallback | undefined> {
  const rows: (Fallback & { release: string })[] = [];
  for (const release of rollbackPath(site, name).slice(1, 1 + MOST_FALLBACKS)) {
    const row =
      known.find((each) => each?.federation && releaseIdOf(each) === release.id) ??
      (await storedRow(store, site, release));
    if (row) rows.push({ ...row, release: release.id, earlier: undefined });
  }

  const [last, ...others] = rows;
  for (const row of others) {
    const path = rowFile(name, row.release);
    const fromRoot = { ...row, entry: placeEntry(row.entry, undefined) };
    if (!(await store.read(path))) await store.write(path, toJson(fromRoot));
  }
  const earlier = others.map(({ release, version }) => ({ release, version }));
  return last && earlier.length > 0 ? { ...last, earlier } : last;
}

/** A release that is damaged, or of format 1, is nothing to fall back to. */
async function storedRow(store: Store, site: Site, release: Release): Promise<Remote | undefined> {
  try {
    const build = await downloadBuild(store, release);
    return build.kind === 'remote' ? rowFor(site, build) : undefined;
  } catch (error) {
    if (errorCode(error) === 'bad_release') return undefined;
    throw error;
  }
}

export function makeCandidate(site: Site, build: RemoteBuild, release: Release): void {
  recordCandidate(site, release);
  site.candidates = withRow(site.candidates, build.name, { ...rowFor(site, build), percent: 0 });
}

export function takeOffSite(site: Site, name: string): void {
  site.remotes = withRow(site.remotes, name);
  site.candidates = withRow(site.candidates, name);
  site.fallbacks = withRow(site.fallbacks, name);
}

/** The history's record of a row, or what the row itself tells if the history has lost it. */
export function releaseOf(site: Site, row: Remote): Release {
  const { name, version } = row;
  const id = releaseIdOf(row) ?? '';
  return (
    findRelease(site, name, id) ?? { name, id, version, publishedAt: new Date().toISOString() }
  );
}
