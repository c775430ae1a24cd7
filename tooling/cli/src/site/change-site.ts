import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { CodedError } from '@bananas/domain/errors';
import { confirmReleases, dateOutgoing } from './history';
import { writeHostRules } from './host-rules';
import type { Build } from './read-build';
import {
  HISTORY_FILE,
  historyJson,
  LIST_FILE,
  listJson,
  readSnapshot,
  rowOf,
  type Site,
  type Snapshot,
  toJson,
} from './read-site';
import { keepBytesInGit, uploadBuild } from './release-files';
import { writePages } from './write-pages';
import { showChosenShell } from './show-shell';
import { checkConditions } from './store/check-conditions';
import type { Store } from './store/store';

const GIVE_UP_MS = 300_000;
/** A `prune` that has held the site for this long was killed. */
export const PRUNE_LIMIT_MS = 40_000;

export interface Plan<Result> {
  result: Result;
  /** The builds whose files must be in place before the switch. */
  builds?: readonly Build[];
}

type Planner<Result> = (site: Site) => Plan<Result> | Promise<Plan<Result>>;

/**
 * Changes a site with no lock. `plan` edits a copy of it, or throws to refuse. The history and the
 * files are written first, and change nothing for visitors. The switch is one conditional write of
 * `remotes.json`: if another command got there first, `plan` runs again on what that one left.
 */
export async function changeSite<Result>(store: Store, plan: Planner<Result>): Promise<Result> {
  await checkConditions(store, HISTORY_FILE, toJson({ releases: [] }));
  const now = new Date().toISOString();
  let last: { before: Site; after: Site; planned: Plan<Result> } | undefined;

  const planned = await untilWritten(store, async () => {
    const snapshot = await readAfterPrune(store);
    // The write may have worked and only its answer been lost. A rollback must not go back twice.
    if (last && hasHappened(last.before, last.after, snapshot.site)) return last.planned;

    const after = structuredClone(snapshot.site);
    delete after.notes.pruning;
    last = { before: snapshot.site, after, planned: await plan(after) };
    dateOutgoing(snapshot.site, after, now);
    return (await write(store, snapshot, after, last.planned)) ? last.planned : undefined;
  });

  const shell = planned.builds?.find((build) => build.kind === 'shell');
  if (shell) {
    await showChosenShell(store, shell);
    await writeHostRules(store);
  } else {
    await writePages(store);
  }
  await changeHistory(store, confirmReleases);
  return planned.result;
}

export async function changeHistory(store: Store, edit: (site: Site) => void): Promise<void> {
  await untilWritten(store, async () => {
    const snapshot = await readSnapshot(store);
    const after = structuredClone(snapshot.site);
    edit(after);
    return (await writeHistory(store, snapshot, after)) || undefined;
  });
}

async function untilWritten<Result>(
  store: Store,
  attempt: () => Promise<Result | undefined>,
): Promise<Result> {
  const deadline = Date.now() + GIVE_UP_MS;
  for (let wait = 20; Date.now() < deadline; wait = Math.min(wait * 2, 1000)) {
    const result = await attempt();
    if (result !== undefined) return result;
    await sleep(Math.random() * wait);
  }
  throw new CodedError('site_locked', `Other commands keep changing ${store.address}. Try again.`);
}

async function readAfterPrune(store: Store): Promise<Snapshot> {
  let held = { by: '', since: 0 };
  for (;;) {
    const snapshot = await readSnapshot(store);
    const { pruning } = snapshot.site.notes;
    if (!pruning) return snapshot;
    if (pruning !== held.by) held = { by: pruning, since: Date.now() };
    if (Date.now() - held.since > PRUNE_LIMIT_MS) return snapshot;
    await sleep(500);
  }
}

async function write(
  store: Store,
  before: Snapshot,
  after: Site,
  { builds = [] }: Plan<unknown>,
): Promise<boolean> {
  if (!(await writeHistory(store, before, after))) return false;
  for (const build of builds) await uploadBuild(store, build);
  await keepBytesInGit(store);

  const list = listJson(after);
  if (before.listVersion && list.equals(listJson(before.site))) return true;
  return store.writeIfUnchanged(LIST_FILE, list, before.listVersion);
}

async function writeHistory(store: Store, before: Snapshot, after: Site): Promise<boolean> {
  // Format 2 took this name from git or the computer's login, and nobody had asked for it.
  for (const release of after.releases) delete release.publishedBy;
  const history = historyJson(after);
  if (history.equals(historyJson(before.site))) return true;
  return store.writeIfUnchanged(HISTORY_FILE, history, before.historyVersion);
}

/** Whether the site now has every row that `after` changed, as `after` has it. */
function hasHappened(before: Site, after: Site, current: Site): boolean {
  const rows = ({ remotes, candidates, fallbacks }: Site, name: string): unknown =>
    JSON.parse(JSON.stringify([remotes, candidates, fallbacks].map((list) => rowOf(list, name))));
  const changed = [before, after]
    .flatMap(({ remotes, candidates }) => [...remotes, ...candidates].map(({ name }) => name))
    .filter((name) => !isDeepStrictEqual(rows(before, name), rows(after, name)));
  return (
    changed.length > 0 &&
    changed.every((name) => isDeepStrictEqual(rows(after, name), rows(current, name)))
  );
}
