import { errorMessage } from '@bananas/domain/errors';
import { containerName, DEV_ENTRY, EXPOSED_MODULE, type Remote } from '@bananas/domain/remote-list';
import type { ComponentType } from 'react';
import { readOverrides } from './overrides';
import { runScript } from './run-script';
import { offersHost, shareScope } from './share-scope';

/** The exports of a remote's `src/mounts.ts`. */
export type Mounts = Record<string, ComponentType | undefined>;

interface Container {
  init(scope: unknown): Promise<void> | void;
  get(module: string): Promise<() => Mounts>;
}

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null && 'init' in value && 'get' in value;
}

/** A dev server's script changes with every edit, so it has no hash to check. */
function locate(remote: Remote): { url: URL; integrity: string } {
  const override = readOverrides()[remote.name];
  if (override) return { url: new URL(DEV_ENTRY, override), integrity: '' };
  const integrity = process.env.NODE_ENV === 'development' ? '' : remote.integrity;
  return { url: new URL(remote.entry, location.origin), integrity };
}

/** Fetches and starts a remote's code. A failure's message says what went wrong, for a visitor. */
export async function importMounts(remote: Remote, isRetry: boolean): Promise<Mounts> {
  if (!offersHost(remote.host)) {
    throw new Error(`It needs host ${remote.host}, and this page has ${HOST_VERSION}.`);
  }
  const { url, integrity } = locate(remote);
  // The browser would join a second request for the same address to one that hangs.
  if (isRetry) url.searchParams.set('retry', String(Date.now()));

  const container = await runScript(url.href, integrity, containerName(remote.name));
  if (!isContainer(container)) throw new Error('Its code did not start.');
  try {
    await container.init(shareScope);
    return (await container.get(EXPOSED_MODULE))();
  } catch (cause) {
    throw new Error(`Its code did not start: ${errorMessage(cause)}`, { cause });
  }
}
