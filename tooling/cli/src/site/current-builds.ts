import { findApp, isSourceCheckout, remoteNames, SHELL } from '@bananas/build/apps';
import { buildApps } from '@bananas/build/build-apps';
import { type Build, readBuild } from './read-build';

/** A checkout builds what has changed; a package comes with its builds. */
export async function currentBuild(name: string): Promise<Build> {
  if (isSourceCheckout()) await buildApps([name]);
  return readBuild(name, findApp(name).distDir);
}

export async function currentBuilds(names = [SHELL, ...remoteNames()]): Promise<Build[]> {
  const builds: Build[] = [];
  for (const name of names) builds.push(await currentBuild(name));
  return builds;
}
