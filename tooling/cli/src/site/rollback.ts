import { SHELL } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';
import { releaseIdOf } from '@bananas/domain/release-id';
import { changeSite } from './change-site';
import { checkRelease } from './check-release';
import { findRelease, nameRelease, releasesOf, rollbackPath } from './history';
import { liveReleaseId, openSite, readSnapshot, type Release, rowOf, type Site } from './read-site';
import { downloadBuild } from './release-files';
import { makeLive, releaseOf, withRow } from './switch-release';
import { undoRemoval } from './undo-removal';

export async function rollback(
  name: string,
  options: { to: string; release?: string },
): Promise<void> {
  const { to, release: chosen } = options;
  const store = await openSite(to);
  const stateOf = (site: Site): string =>
    `${liveReleaseId(site, name)} ${releaseIdOf(rowOf(site.candidates, name))}`;
  const undoing = stateOf((await readSnapshot(store)).site);

  const message = await changeSite(store, async (site) => {
    releasesOf(site, to, name);
    const candidate = rowOf(site.candidates, name);
    // Two people who see the same bad release must not go back two.
    if (stateOf(site) !== undoing) {
      throw new CodedError(
        'site_changed',
        `Another command has just changed ${name}, so this one did nothing. See "bananas releases".`,
      );
    }

    if (candidate && !chosen) {
      site.candidates = withRow(site.candidates, name);
      const live = rowOf(site.remotes, name);
      const rest = live
        ? `${nameRelease(releaseOf(site, live))} stays live in ${to}`
        : `${name} is no longer in ${to}`;
      return {
        result: `The candidate ${nameRelease(releaseOf(site, candidate))} was dropped. ${rest}.`,
      };
    }

    const target = chosen ? chosenRelease(site, name, chosen) : earlierRelease(site, name);
    if (name !== SHELL && !candidate && !liveReleaseId(site, name)) {
      return undoRemoval(store, site, target);
    }
    const build = await downloadBuild(store, target);
    await checkRelease(store, site, build);
    await makeLive(store, site, build, target);
    return { result: `${nameRelease(target)} is live again in ${to}.`, builds: [build] };
  });
  console.log(message);
}

function chosenRelease(site: Site, name: string, id: string): Release {
  const release = findRelease(site, name, id);
  if (release) return release;
  throw new CodedError(
    'no_such_release',
    `${name} has no release ${id}. "bananas releases" lists them.`,
  );
}

function earlierRelease(site: Site, name: string): Release {
  const [, earlier] = rollbackPath(site, name);
  if (earlier) return earlier;
  if (!liveReleaseId(site, name)) {
    throw new CodedError(
      'no_such_release',
      `${name} is not on the site. To bring a release back, name it with --release.`,
    );
  }
  const advice = name === SHELL ? '' : ` "bananas remove ${name}" takes it off the site.`;
  throw new CodedError('no_such_release', `${name} has no earlier release to go back to.${advice}`);
}
