import { SHELL } from '@bananas/build/apps';
import { changeSite } from './change-site';
import { refusal, remoteConflicts } from './check-release';
import type { Build } from './read-build';
import { liveReleaseId, rowOf, type Site } from './read-site';
import { openFolder } from './store/folder-store';
import type { Store } from './store/store';
import { makeLive, takeOffSite, withRow } from './switch-release';

/** Makes a sandbox's site folder serve exactly these builds, whatever it served before. */
export async function assembleSite(siteDir: string, builds: readonly Build[]): Promise<void> {
  const store = openFolder(siteDir);
  await changeSite(store, async (site) => {
    for (const { name } of [...site.remotes, ...site.candidates]) {
      if (!builds.some((build) => build.name === name)) takeOffSite(site, name);
    }
    await putLive(store, site, builds, builds);
    return { result: undefined, builds };
  });
}

/**
 * Brings a sandbox's site folder up to date with its own builds, and keeps what was published into
 * it. That holds for one of its own apps too, until that app's code changes.
 */
export async function refreshSite(siteDir: string, builds: readonly Build[]): Promise<void> {
  const store = openFolder(siteDir);
  const notes = await changeSite(store, async (site) => {
    const lastStart = site.sandbox ?? {};
    for (const name of Object.keys(lastStart)) {
      const isDeleted = !builds.some((build) => build.name === name);
      if (isDeleted && liveReleaseId(site, name) === lastStart[name]) takeOffSite(site, name);
    }
    const changed = builds.filter(({ name, id }) => lastStart[name] !== id);
    const differing = builds.filter(
      (build) => !changed.includes(build) && liveReleaseId(site, build.name) !== build.id,
    );
    const dropped = await putLive(store, site, changed, builds);
    const kept = differing.map(
      ({ name }) =>
        `${name} stays as a site command left it. "bananas publish ${name} --to ${siteDir}" brings back the current build.`,
    );
    const served = builds.filter((build) => !differing.includes(build));
    return { result: [...kept, ...dropped], builds: served };
  });
  for (const note of notes) console.log(note);
}

/** Resolves to a sentence for each published remote that had to make way. */
async function putLive(
  store: Store,
  site: Site,
  changed: readonly Build[],
  all: readonly Build[],
): Promise<string[]> {
  site.sandbox = Object.fromEntries(all.map(({ name, id }) => [name, id]));
  const publishedAt = new Date().toISOString();
  for (const build of changed) {
    const { name, id, manifest } = build;
    await makeLive(store, site, build, {
      name,
      id,
      version: manifest.version,
      publishedAt,
      by: 'sandbox',
    });
    // Falling back to the last build would hide a crash in the code being worked on.
    site.fallbacks = withRow(site.fallbacks, name);
  }

  const newShell = changed.find((build) => build.kind === SHELL)?.manifest;
  const shells = [newShell ?? site.shell].filter((shell) => shell !== undefined);
  const dropped: string[] = [];
  for (const row of [...site.remotes, ...site.candidates]) {
    if (changed.some(({ name }) => name === row.name) || site.sandbox[row.name] === row.release)
      continue;
    const reasons = remoteConflicts(site, row, shells);
    if (reasons.length === 0) continue;
    if (rowOf(site.candidates, row.name) === row)
      site.candidates = withRow(site.candidates, row.name);
    else takeOffSite(site, row.name);
    dropped.push(`${row.name} ${row.version} was taken off the site: ${reasons.join('; ')}.`);
  }
  for (const build of changed) {
    const reasons = build.kind === 'remote' ? remoteConflicts(site, build.manifest, shells) : [];
    if (reasons.length > 0) throw refusal(build, reasons);
  }
  return dropped;
}
