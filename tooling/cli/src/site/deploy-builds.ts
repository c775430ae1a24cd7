import { SHELL } from '@bananas/build/apps';
import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import { compare, valid } from 'semver';
import { checkRelease } from './check-release';
import { findRelease, nameRelease } from './history';
import { publishBuild } from './publish';
import type { Build } from './read-build';
import { liveReleaseId, openSite, readSnapshot, rowOf, type Site } from './read-site';
import { describeCandidate } from './say-candidate';
import { openStore } from './store/open-store';

function findChoice(
  site: Site,
  { name, id, manifest }: Build,
  isGame: boolean,
): string | undefined {
  const candidate = rowOf(site.candidates, name);
  // A command that was killed may have chosen a shell, and not written its pages.
  const liveId = (name === SHELL && site.notes.shell) || liveReleaseId(site, name);
  const live = findRelease(site, name, liveId);
  const own = site.releases.filter(
    (each) => each.name === name && (!each.pending || each === live),
  );
  if (live?.id === id) return undefined;
  if (candidate) return `its candidate ${candidate.version} is ${describeCandidate(candidate)}`;
  if (!live) return own.length > 0 ? 'it was removed' : undefined;
  // A build of format 1 runs on no current shell, so there is nothing to keep.
  if (name === SHELL ? !site.shell?.shared : !rowOf(site.remotes, name)?.federation)
    return undefined;

  const newest = own.findLast(({ replaces }) => replaces !== undefined) ?? live;
  if (newest.id !== live.id && own.indexOf(newest) > own.indexOf(live)) {
    return `it was rolled back to ${nameRelease(live)}`;
  }
  const order = valid(live.version) ? compare(manifest.version, live.version) : 0;
  const isTeams = order === 0 && isGame && live.ofGame === false;
  if (order < 0 || isTeams) return `${nameRelease(live)} was published by itself`;
  return own.some((each) => each.id === id)
    ? `${nameRelease(live)} has replaced this build`
    : undefined;
}

/** Says why a build must not go live, where that would undo what somebody chose. */
function whyKept(site: Site, build: Build, isGame: boolean): string | undefined {
  const choice = findChoice(site, build, isGame);
  const command = `bananas publish ${build.name}${isGame ? '' : ' --from dist'}`;
  return (
    choice && `Kept ${build.name} as it is: ${choice}. "${command}" would make this build live.`
  );
}

/** What `deployBuilds` would do. A feature's build that the site would refuse is refused now. */
export async function describeDeployment(
  to: string,
  builds: readonly Build[],
  isGame: boolean,
): Promise<string> {
  const store = await openStore(to);
  const { site } = await readSnapshot(store);
  const lines: string[] = [];
  for (const build of builds) {
    const kept = whyKept(site, build, isGame);
    if (!kept && !isGame) await checkRelease(store, site, build);
    const isLive = liveReleaseId(site, build.name) === build.id;
    lines.push(
      kept ?? (isLive ? `${build.name} is up to date.` : `Would publish ${build.name} to ${to}.`),
    );
  }
  return lines.join('\n');
}

/** Publishes a game's or a feature's builds, and keeps every rollback, removal and roll-out. */
export async function deployBuilds(
  to: string,
  builds: readonly Build[],
  isGame: boolean,
): Promise<void> {
  const store = await openSite(to);
  const refusals: string[] = [];
  for (const build of builds) {
    const keep = (site: Site): string | undefined => whyKept(site, build, isGame);
    await publishBuild(store, build, '.', { to, keep, ofGame: isGame }).catch((error: unknown) => {
      if (errorCode(error) !== 'release_refused') throw error;
      refusals.push(errorMessage(error));
    });
  }
  if (refusals.length > 0) throw new CodedError('release_refused', refusals.join('\n'));
}
