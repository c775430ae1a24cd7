import { neededRanges, type Remote } from '@bananas/site/remote-list';
import { satisfies } from 'semver';

/** From `shell.json`. A shell of format 1 has no `shared`. */
export interface ShellOffer {
  host: string;
  shared?: Record<string, string> | undefined;
}

/** Every reason why this shell cannot run this remote. */
export function shellConflicts(remote: Remote, { host, shared }: ShellOffer): string[] {
  if (!shared) return ['the live shell is of format 1, so run "bananas publish shell" first'];
  const offered: Record<string, string> = { ...shared, '@bananas/host': host };
  return neededRanges(remote).flatMap(([name, range]) => {
    const version = offered[name];
    if (version && satisfies(version, range)) return [];
    const what = name.replace('@bananas/', '');
    return [`${remote.name} needs ${what} ${range}, and the shell gives ${version ?? 'none'}`];
  });
}
