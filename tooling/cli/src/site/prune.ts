import { randomUUID } from 'node:crypto';
import { copyPath } from './brotli-copies';
import { changeHistory, changeSite, PRUNE_LIMIT_MS } from './change-site';
import { foldersInUse, rollbackPath } from './history';
import {
  LIST_FILE,
  listJson,
  openSite,
  readSnapshot,
  type Release,
  releaseFolder,
  type Site,
} from './read-site';
import { eachAtOnce, isHashed } from './release-files';
import type { ListedFile, Store } from './store/store';

const DAY_MS = 86_400_000;
/** A file in a release's folder, or its row beside that. */
const RELEASE_FILE = /^((?:shell|remotes\/[^/]+)\/[0-9a-f]{12})(?:\/|\.(?=json$))(.+)$/;

export interface PruneOptions {
  to: string;
  /** How many rollbacks stay possible for each app. */
  keep: number;
  /** How long an open tab may still need a release that is no longer used. */
  days: number;
  dryRun?: boolean;
}

interface Unneeded {
  folders: string[];
  files: string[];
}

export async function prune(options: PruneOptions): Promise<void> {
  const { to, dryRun } = options;
  const store = await openSite(to);
  const gone = dryRun
    ? await findUnneeded(store, (await readSnapshot(store)).site, options)
    : await deleteUnneeded(store, options);

  for (const folder of gone.folders) console.log(folder);
  console.log(
    gone.folders.length === 0
      ? `Nothing to delete in ${to}: each release is in use, among the last ${options.keep} to roll back to, or was in use within ${options.days} days.`
      : `${dryRun ? 'Would delete' : 'Deleted'} ${count(gone.folders, 'release')} (${count(gone.files, 'file')}) from ${to}.`,
  );
}

function count(items: readonly unknown[], noun: string): string {
  return `${items.length} ${noun}${items.length === 1 ? '' : 's'}`;
}

/** Other commands wait while files are deleted, so a long job is done in several short turns. */
async function deleteUnneeded(store: Store, options: PruneOptions): Promise<Unneeded> {
  const turn = randomUUID();
  let deadline = 0;
  const unneeded = await changeSite(store, async (site) => {
    const result = await findUnneeded(store, site, options);
    if (result.folders.length > 0) site.notes.pruning = turn;
    deadline = Date.now() + PRUNE_LIMIT_MS / 2;
    return { result };
  });
  if (unneeded.folders.length === 0) return unneeded;

  const left: string[] = [];
  try {
    await changeHistory(store, (site) => forgetReleases(site, new Set(unneeded.folders)));
    // A shell's folder is the only record of its files under static/, so it goes after them.
    for (const paths of [
      unneeded.files.filter(isHashed),
      unneeded.files.filter((path) => !isHashed(path)),
    ]) {
      await eachAtOnce(paths, async (path) =>
        Date.now() < deadline ? store.delete(path) : left.push(path),
      );
    }
  } finally {
    await endTurn(store, turn);
  }
  if (left.length > 0) await deleteUnneeded(store, options);
  return unneeded;
}

async function endTurn(store: Store, turn: string): Promise<void> {
  const { site, listVersion } = await readSnapshot(store);
  if (site.notes.pruning !== turn) return;
  site.notes = { ...site.notes, pruning: undefined, prunedAt: new Date().toISOString() };
  await store.writeIfUnchanged(LIST_FILE, listJson(site), listVersion);
}

async function findUnneeded(
  store: Store,
  site: Site,
  { keep, days }: PruneOptions,
): Promise<Unneeded> {
  const listed = (
    await Promise.all(['remotes/', 'shell/', 'static/'].map((folder) => store.list(folder)))
  ).flat();
  const stored = listed.flatMap((file) => {
    const [, folder, inside] = RELEASE_FILE.exec(file.path) ?? [];
    return folder && inside ? [{ ...file, folder, inside }] : [];
  });

  const names = new Set(site.releases.map(({ name }) => name));
  const kept = new Set([
    ...foldersInUse(site),
    ...[...names].flatMap((name) =>
      rollbackPath(site, name)
        .slice(0, keep + 1)
        .map(releaseFolder),
    ),
  ]);
  const cutOff = Date.now() - days * DAY_MS;
  const folders = [...new Set(stored.map(({ folder }) => folder))]
    .filter((folder) => !kept.has(folder))
    .filter(
      (folder) =>
        lastUse(
          site,
          folder,
          stored.filter((file) => file.folder === folder),
        ) <= cutOff,
    )
    .toSorted();

  const isUnneeded = (file: { folder: string }): boolean => folders.includes(file.folder);
  const shellFiles = stored.filter(
    ({ folder, inside }) => folder.startsWith('shell/') && isHashed(inside),
  );
  const unneededStatic = new Set(shellFiles.filter(isUnneeded).map(({ inside }) => inside));
  for (const file of shellFiles) if (!isUnneeded(file)) unneededStatic.delete(file.inside);
  const copies = new Set([...unneededStatic].map(copyPath));
  return {
    folders,
    files: [
      ...listed
        .map(({ path }) => path)
        .filter((path) => unneededStatic.has(path) || copies.has(path)),
      ...stored.filter(isUnneeded).map(({ path }) => path),
    ],
  };
}

/** The latest time at which a release can have been in use. */
function lastUse(site: Site, folder: string, files: readonly ListedFile[]): number {
  const release = site.releases.findLast((each) => releaseFolder(each) === folder);
  if (!release) return Math.max(...files.map(({ modified }) => modified.getTime()));
  if (release.usedUntil)
    return Math.max(Date.parse(release.usedUntil), Date.parse(release.publishedAt));
  // The first format noted no such time. It was in use at most until the app's latest release.
  const sameApp = release.pending
    ? [release]
    : site.releases.filter(({ name }) => name === release.name);
  return Math.max(...sameApp.map(({ publishedAt }) => Date.parse(publishedAt)));
}

/** Drops releases from the history, and joins up the path that rollbacks follow around them. */
function forgetReleases(site: Site, folders: ReadonlySet<string>): void {
  const isKept = (release: Release): boolean => !folders.has(releaseFolder(release));
  const names = new Set(site.releases.map(({ name }) => name));
  const paths = [...names].map((name) => rollbackPath(site, name).filter(isKept));
  const onPath = new Set(paths.flat().map(releaseFolder));
  for (const path of paths) {
    for (const [at, release] of path.entries()) release.replaces = path[at + 1]?.id;
  }
  site.releases = site.releases
    .filter(isKept)
    .filter((release) => !onPath.has(releaseFolder(release)) || paths.flat().includes(release));
}
