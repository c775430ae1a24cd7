import { errorMessage } from '@bananas/domain/errors';
import { RemoteList, type Remote } from '@bananas/domain/remote-list';
import { createStore, type StoreApi } from 'zustand';
import { readSiteFile } from '../boot/read-site-file';
import { LOAD_TIMEOUT_MS, withTimeout } from '../with-timeout';
import { importMounts, type Mounts } from './import-mounts';
import { recordLoad } from './remote-reports';

export type Load =
  | { status: 'loading' }
  | { status: 'ready'; mounts: Mounts }
  | { status: 'failed'; message: string };

interface RemoteState {
  remotes: readonly Remote[];
  /** By name; a remote that nothing has shown yet has none. */
  loads: Record<string, Load | undefined>;
}

export const remoteStore: StoreApi<RemoteState> = createStore<RemoteState>(() => ({
  remotes: [],
  loads: {},
}));

function setLoad(name: string, load: Load): void {
  remoteStore.setState(({ loads }) => ({ loads: { ...loads, [name]: load } }));
}

async function load(name: string, importing: () => Promise<Mounts>): Promise<void> {
  setLoad(name, { status: 'loading' });
  const started = performance.now();
  const late = new Error(`It did not answer within ${LOAD_TIMEOUT_MS / 1000} seconds.`);
  try {
    setLoad(name, { status: 'ready', mounts: await withTimeout(importing(), late) });
    recordLoad(name, performance.now() - started);
  } catch (error) {
    setLoad(name, { status: 'failed', message: errorMessage(error) });
    recordLoad(name, performance.now() - started, errorMessage(error));
  }
}

/** Loads a remote once, however many places show it. */
export function loadRemote(remote: Remote): void {
  if (remoteStore.getState().loads[remote.name]) return;
  void load(remote.name, () => importMounts(remote, false));
}

/** The mend may be a release or a rollback. Other remotes stay on the version that they run. */
async function refreshRow(remote: Remote): Promise<Remote> {
  const list = await readSiteFile('remotes.json', RemoteList).catch(() => undefined);
  const live = list?.remotes.find(({ name }) => name === remote.name) ?? remote;
  remoteStore.setState(({ remotes }) => ({
    remotes: remotes.map((row) => (row.name === live.name ? live : row)),
  }));
  return live;
}

export async function retryRemote(remote: Remote): Promise<void> {
  if (remoteStore.getState().loads[remote.name]?.status !== 'ready') {
    return load(remote.name, async () => importMounts(await refreshRow(remote), true));
  }
  // One mount crashed. Its siblings keep their state unless there is new code to run.
  const live = await refreshRow(remote);
  if (live.integrity !== remote.integrity) await load(live.name, () => importMounts(live, true));
}
