import { neededRanges, type Remote } from '@bananas/site/remote-list';
import { parametersOf } from '@bananas/site/routes';
import { satisfies } from 'semver';

/** From `shell.json`. A shell of format 1 has no `shared`. */
export interface ShellOffer {
  host: string;
  shared?: Record<string, string> | undefined;
}

/** Every reason why this shell cannot run this remote. */
export function shellConflicts(remote: Remote, { host, shared }: ShellOffer): string[] {
  const hasParameters = remote.routes.some(({ path }) => parametersOf(path).length > 0);
  if (!shared && (remote.federation || hasParameters)) {
    return [
      `the shell is too old to run this build of ${remote.name}: publish a newer shell first`,
    ];
  }
  const offered: Record<string, string> = { ...shared, '@bananas/host': host };
  return neededRanges(remote).flatMap(([name, range]) => {
    const version = offered[name];
    if (version && satisfies(version, range)) return [];
    const what = name.replace('@bananas/', '');
    return [`${remote.name} needs ${what} ${range}, and the shell gives ${version ?? 'none'}`];
  });
}
