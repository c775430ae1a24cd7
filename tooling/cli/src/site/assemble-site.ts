import { changeSite } from './change-site';
import type { Build } from './read-build';
import { liveReleaseId, readSite } from './read-site';
import { releaseBuild } from './release-build';

/** Makes a site folder serve exactly these builds, whatever it served before. */
export function assembleSite(siteDir: string, builds: readonly Build[]): Promise<void> {
  return changeSite(siteDir, async (writer) => {
    const site = await readSite(siteDir);
    // The old remotes make way first, or a route or host version that has moved would be refused.
    await writer.writeJson('remotes.json', { remotes: [] });
    for (const build of builds) await releaseBuild(writer, build, liveReleaseId(site, build.name));
  });
}
