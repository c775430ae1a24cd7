import { join } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { changeSite } from './change-site';
import { checkRelease } from './check-release';
import { readBuild } from './read-build';
import { liveReleaseId, readSite, type Release, releaseFolder, type Site } from './read-site';
import { switchTo } from './release-build';
import { releasesOf } from './releases';

export async function rollback(
  name: string,
  options: { to: string; release?: string },
): Promise<void> {
  const { to, release } = options;
  // Asked before the lock is taken, so that a mistyped folder is not created.
  releasesOf(await readSite(to), to, name);

  await changeSite(to, async (writer) => {
    const site = await readSite(to);
    const target = findTarget(site, name, release);
    const build = { ...(await readBuild(name, join(to, releaseFolder(target)))), id: target.id };
    checkRelease(site, build);
    await switchTo(writer, site, build);
    console.log(`${name} ${target.version} (${target.id}) is live again in ${to}.`);
  });
}

function findTarget(site: Site, name: string, chosen: string | undefined): Release {
  const find = (id: string | undefined): Release | undefined =>
    site.releases.findLast((release) => release.name === name && release.id === id);
  const target = find(chosen ?? find(liveReleaseId(site, name))?.replaces);
  if (target) return target;
  throw new CodedError(
    'no_such_release',
    chosen
      ? `${name} has no release ${chosen}. "bananas releases" lists them.`
      : `${name} has no earlier release to go back to.`,
  );
}
