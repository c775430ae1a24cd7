import { changeSite } from './change-site';
import { currentBuilds } from './current-builds';
import { readBuild } from './read-build';
import { liveReleaseId, readSite } from './read-site';
import { releaseBuild } from './release-build';

export async function publish(name: string, options: { to: string; from?: string }): Promise<void> {
  const { to, from } = options;
  const builds = from ? [await readBuild(name, from)] : await currentBuilds([name]);

  await changeSite(to, async (writer) => {
    const site = await readSite(to);
    for (const build of builds) {
      const live = liveReleaseId(site, name);
      await releaseBuild(writer, build, live);
      const state = live === build.id ? 'was already live' : 'is live';
      console.log(`${name} ${build.manifest.version} (${build.id}) ${state} in ${to}.`);
    }
    if (!site.config) {
      console.log(`The site has no config yet: run "bananas configure <file> --to ${to}".`);
    }
  });
}
