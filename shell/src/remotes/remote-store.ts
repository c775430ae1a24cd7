import { errorCode, errorMessage } from '@bananas/domain/errors';
import { RELEASE_FOLDER } from '@bananas/domain/release-id';
import {
  type Fallback,
  MOST_FALLBACKS,
  Remote,
  RemoteList,
  rowFile,
} from '@bananas/site/remote-list';
import { createStore, type StoreApi } from 'zustand';
import { readSiteFile } from '../browser/read-site-file';
import { withTimeout } from '../browser/with-timeout';
import { releasesToTry } from './choose-release';
import { NO_ANSWER } from './loading/explain-failure';
import { findFileFailure, importMounts, type Mounts } from './loading/import-mounts';
import { readOverrides } from './loading/overrides';
import { recordOutcome } from './remote-reports';

/** A release that did not work in this page. */
export interface Failure {
  release: Remote;
  message: string;
}

export type Load = { failures: readonly Failure[] } & (
  | { status: 'loading' }
  | { status: 'ready'; mounts: Mounts }
  | { status: 'failed'; message: string }
);

interface RemoteState {
  /** The release of each remote that this page runs, or will when it is shown. */
  remotes: readonly Remote[];
  /** By name; a remote that nothing has shown yet has none. */
  loads: Record<string, Load | undefined>;
}

export const remoteStore: StoreApi<RemoteState> = createStore<RemoteState>(() => ({
  remotes: [],
  loads: {},
}));

const loadOf = (name: string): Load | undefined => remoteStore.getState().loads[name];

function setLoad(name: string, load: Load | undefined): void {
  remoteStore.setState(({ loads }) => ({ loads: { ...loads, [name]: load } }));
}

/** With no release, the remote leaves the page. Other remotes stay on the release that they run. */
function setRelease(name: string, release: Remote | undefined): void {
  remoteStore.setState(({ remotes }) => ({
    remotes: remotes.flatMap((row) => (row.name === name ? (release ?? []) : row)),
  }));
}

/** The list is read again, because the tab may be older than a release, a rollback or a removal. */
async function currentReleases(name: string): Promise<Remote[] | undefined> {
  const list = await readSiteFile('remotes.json', RemoteList).catch(() => undefined);
  return list && releasesToTry(list, name);
}

/** The next release to try. Those before the last good one are files, read only when it comes to them. */
async function nextRelease(
  releases: readonly Fallback[],
  failures: readonly Failure[],
): Promise<Remote | undefined> {
  if (failures.length > MOST_FALLBACKS) return undefined;
  // A release of format 1 cannot run, and its message would hide why this one failed.
  const isUntried = ({ entry, federation }: Remote): boolean =>
    Boolean(federation) && failures.every(({ release }) => release.entry !== entry);
  const listed = releases.find(isUntried);
  const last = releases.at(-1);
  if (listed || !last) return listed;

  const [origin] = last.entry.split(RELEASE_FOLDER);
  for (const { release } of last.earlier ?? []) {
    const stored = await readSiteFile(rowFile(last.name, release), Remote).catch(() => undefined);
    const row = stored && { ...stored, entry: `${origin}${stored.entry}` };
    if (row && isUntried(row)) return row;
  }
  return undefined;
}

/** Runs the next release that has not failed here. Resolves to false when there is none. */
async function fallBack(name: string, failures: readonly Failure[]): Promise<boolean> {
  if (readOverrides()[name]) return false;
  const before = loadOf(name);
  const releases = await currentReleases(name);
  const next = await nextRelease(releases ?? [], failures);
  // Another of its mounts crashed too, and has already moved on.
  if (loadOf(name) !== before) return true;

  if (releases?.length === 0) setRelease(name, undefined);
  if (next) await run(next, failures);
  return next !== undefined;
}

async function run(release: Remote, earlier: readonly Failure[]): Promise<void> {
  const { name } = release;
  setLoad(name, { status: 'loading', failures: earlier });
  setRelease(name, release);
  const started = performance.now();
  try {
    const mounts = await withTimeout(importMounts(release), new Error(NO_ANSWER));
    setLoad(name, { status: 'ready', mounts, failures: earlier });
    recordOutcome(release, 'loaded', performance.now() - started);
  } catch (error) {
    const message = errorMessage(error);
    recordOutcome(release, 'failed', performance.now() - started, message);
    const failures = [...earlier, { release, message }];
    if (!(await fallBack(name, failures))) setLoad(name, { status: 'failed', message, failures });
  }
}

/** The remotes that the page has asked to show. */
const shown = new Set<string>();

/** Loads a remote once, however many places show it. */
export async function loadRemote(remote: Remote): Promise<void> {
  shown.add(remote.name);
  if (!loadOf(remote.name)) await run(remote, []);
}

/** Loads a remote that may be shown soon. A failure that nobody saw is forgotten, so showing it tries again. */
export async function loadEarly(remote: Remote): Promise<void> {
  const { name } = remote;
  if (loadOf(name)) return;
  await run(remote, []);
  if (shown.has(name) || loadOf(name)?.status !== 'failed') return;
  setLoad(name, undefined);
  setRelease(name, remote);
}

async function explainCrash(name: string, error: unknown): Promise<string> {
  if (errorCode(error) === 'missing_component') return errorMessage(error);
  return findFileFailure(name)?.() ?? `It crashed: ${errorMessage(error)}`;
}

/** Records a mount's crash, and resolves to its cause unless another release has taken over. */
export async function handleCrash(
  release: Remote,
  error: unknown,
  mayFallBack: boolean,
): Promise<string | undefined> {
  const load = loadOf(release.name);
  const message = await explainCrash(release.name, error);
  recordOutcome(release, 'crashed', 0, message);
  if (loadOf(release.name) !== load) return undefined;
  const failures = [...(load?.failures ?? []), { release, message }];
  return mayFallBack && (await fallBack(release.name, failures)) ? undefined : message;
}

export async function retryRemote(remote: Remote): Promise<void> {
  const { name } = remote;
  // React remembers a lazy chunk's failure, so after one the remote has to start afresh.
  const isWhole = loadOf(name)?.status === 'ready' && !findFileFailure(name);
  if (!isWhole) setLoad(name, { status: 'loading', failures: [] });
  const [first] = (await currentReleases(name)) ?? [remote];
  if (!first) setRelease(name, undefined);
  // Only one mount crashed. Its siblings keep their state unless there is new code to run.
  else if (!isWhole || first.entry !== remote.entry) await run(first, []);
}
