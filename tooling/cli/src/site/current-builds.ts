import { findApp, remoteNames, SHELL } from '@bananas/build/apps';
import { buildApps } from '@bananas/build/build-apps';
import { isSourceCheckout } from '../project';
import { type Build, readBuild } from './read-build';

/** The named apps, or all. A checkout builds what has changed; a package comes with its builds. */
export async function currentBuilds(names = [SHELL, ...remoteNames()]): Promise<Build[]> {
  const apps = isSourceCheckout() ? await buildApps(names) : names.map(findApp);
  return Promise.all(apps.map(({ name, distDir }) => readBuild(name, distDir)));
}
