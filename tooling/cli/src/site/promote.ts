import { CodedError } from '@bananas/domain/errors';
import { changeSite } from './change-site';
import { checkRelease } from './check-release';
import { nameRelease } from './history';
import { openSite, rowOf } from './read-site';
import { downloadBuild } from './release-files';
import { describeCandidate } from './say-candidate';
import { makeLive, releaseOf } from './switch-release';

export async function promote(
  name: string,
  options: { to: string; percent?: number },
): Promise<void> {
  const { to, percent } = options;
  const store = await openSite(to);
  let chosen: string | undefined;

  const lines = await changeSite(store, async (site) => {
    const candidate = rowOf(site.candidates, name);
    if (!candidate) {
      throw new CodedError(
        'no_candidate',
        `${name} has no candidate in ${to}. "bananas publish ${name} --preview" makes one.`,
      );
    }
    const release = releaseOf(site, candidate);
    chosen ??= release.id;
    if (release.id !== chosen) {
      throw new CodedError(
        'site_changed',
        `${nameRelease(release)} has just become the candidate. Look at it, then promote again.`,
      );
    }
    const build = await downloadBuild(store, release);
    await checkRelease(store, site, build);

    if (percent === undefined) {
      await makeLive(store, site, build, release);
      return { result: [`${nameRelease(release)} is live in ${to}.`] };
    }
    candidate.percent = percent;
    return {
      result: [
        `${nameRelease(release)} is the candidate in ${to}, ${describeCandidate(candidate)}.`,
      ],
    };
  });
  for (const line of lines) console.log(line);
}
