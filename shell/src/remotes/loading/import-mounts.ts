import { containerName, DEV_ENTRY, type Remote } from '@bananas/site/remote-list';
import type { ComponentType } from 'react';
import { readOverrides } from './overrides';
import { explainFile, explainStart } from './explain-failure';
import { checkRanges, federation } from './federation';
import { addressFor, guardFiles, type Guard } from './guard-files';
import { preload, releaseFiles } from './release-files';

/** The exports of a remote's `src/mounts.ts`. */
export type Mounts = Record<string, ComponentType | undefined>;

/** The latest attempt to run each remote. */
const attempts = new Map<string, Guard>();

/** A dev server's script changes with every edit, so it has no hash to check. */
function locate(remote: Remote): Remote {
  const override = readOverrides()[remote.name];
  if (override) {
    return { ...remote, entry: `${override}/${DEV_ENTRY}`, integrity: '', federation: undefined };
  }
  if (process.env.NODE_ENV === 'development') return { ...remote, integrity: '' };
  if (remote.federation) return remote;
  throw new Error('It was built for an earlier version of this site, and must be published again.');
}

/** Or the new container would wait for the last one's requests, and run its chunks and styles. */
function clearLastAttempt(name: string, container: string): void {
  const last = attempts.get(name);
  if (!last) return;
  const styles = document.querySelectorAll(`style[data-container="${CSS.escape(container)}"]`);
  for (const element of [...last.elements, ...styles]) element.remove();
  for (const key of Object.keys(window)) {
    const chunksOf = /^(?:(?:rs|web)packChunk|chunk_)(\S+)/.exec(key)?.[1];
    if (chunksOf === container) Reflect.deleteProperty(window, key);
  }
}

/** `import()` takes no hash, but reuses a module that a link has fetched and checked. */
async function checkModules({ hashes }: Guard): Promise<void> {
  const scripts = [...hashes.keys()].filter((url) => !url.endsWith('.css'));
  const links = scripts.map((url) => preload(url, hashes.get(url), 'modulepreload'));
  await Promise.all(
    links.map((link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror }))),
  );
}

/** Why a file of the running release did not load, if one did not. */
export function findFileFailure(name: string): (() => Promise<string>) | undefined {
  const failure = attempts.get(name)?.failure;
  return failure && (() => explainFile(failure));
}

/** Fetches and starts a remote's code. A failure's message says what went wrong, for a visitor. */
export async function importMounts(listed: Remote): Promise<Mounts> {
  const remote = locate(listed);
  checkRanges(remote);
  const { container = containerName(remote.name), type } = remote.federation ?? {};
  clearLastAttempt(remote.name, container);
  const guard = guardFiles(remote.name, releaseFiles(remote), type === 'module');
  attempts.set(remote.name, guard);

  const [entry, ...chunks] = guard.first;
  // The entry is named directly: by way of mf-manifest.json it would cost one more round trip.
  federation.registerRemotes([{ name: container, entry: addressFor(guard, entry), type }], {
    force: true,
  });
  // The runtime would take an element whose id is the container's name for the container.
  Reflect.defineProperty(window, container, {
    value: undefined,
    writable: true,
    configurable: true,
  });
  try {
    if (type === 'module') await checkModules(guard);
    else for (const chunk of chunks) preload(chunk);
    return (await federation.loadRemote<Mounts>(`${container}/mounts`)) ?? {};
  } catch (cause) {
    throw new Error(guard.failure ? await explainFile(guard.failure) : explainStart(cause), {
      cause,
    });
  }
}
