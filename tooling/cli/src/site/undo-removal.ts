import type { Plan } from './change-site';
import { checkRelease } from './check-release';
import { findRelease, nameRelease } from './history';
import type { RemoteBuild } from './read-build';
import type { Release, Site } from './read-site';
import { downloadBuild } from './release-files';
import { describeCandidate } from './say-candidate';
import type { Store } from './store/store';
import { makeLive, rowFor, withRow } from './switch-release';

/** Brings a remote back with the history that led to `target`, and the candidate that it had. */
export async function undoRemoval(
  store: Store,
  site: Site,
  target: Release,
): Promise<Plan<string>> {
  const { name } = target;
  const { live, candidate } = site.removed?.[name] ?? {};
  const builds: RemoteBuild[] = [];
  const lines: string[] = [];
  const fetchBuild = async (release: Release): Promise<RemoteBuild> => {
    const build = await downloadBuild(store, release);
    if (build.kind === 'shell') throw new Error('The shell is never removed.');
    await checkRelease(store, site, build);
    builds.push(build);
    return build;
  };

  const isAsItWas = target.id === (live ?? candidate?.id);
  if (live || !isAsItWas) {
    const build = await fetchBuild(target);
    // With its row in place it is on its old path, and is not recorded as a first release.
    site.remotes = withRow(site.remotes, name, rowFor(site, build));
    await makeLive(store, site, build, target);
    lines.push(`${nameRelease(target)} is live again in ${store.address}.`);
  }
  const onTrial = isAsItWas && findRelease(site, name, candidate?.id);
  if (onTrial && candidate) {
    const row = { ...rowFor(site, await fetchBuild(onTrial)), percent: candidate.percent };
    site.candidates = withRow(site.candidates, name, row);
    lines.push(`${nameRelease(onTrial)} is the candidate again, ${describeCandidate(row)}.`);
  }
  return { result: lines.join('\n'), builds };
}
