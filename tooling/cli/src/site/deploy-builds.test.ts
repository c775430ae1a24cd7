import { beforeEach, expect, test } from 'vitest';
import {
  remoteBuild,
  type RemoteOptions,
  shellBuild,
  tempFolder,
} from '../test-support/small-builds';
import {
  captureOutput,
  makeReleasedSite,
  makeTestSite,
  type TestSite,
} from '../test-support/test-site';
import { deployBuilds, describeDeployment } from './deploy-builds';
import { promote } from './promote';
import { readBuild } from './read-build';
import { readSite } from './read-site';
import { remove } from './remove';
import { rollback } from './rollback';

const printed = captureOutput();
let site: TestSite;

const build = async (options: RemoteOptions = {}, name = 'quests') =>
  readBuild(name, await remoteBuild(name, options));

async function deploy(options: RemoteOptions, isGame = true, name = 'quests') {
  printed();
  await deployBuilds(site.to, [await build(options, name)], isGame);
  return printed();
}

beforeEach(async () => {
  site = await makeTestSite(await tempFolder());
  for (const lazy of ['// first', '// second']) expect(await deploy({ lazy })).toContain('is live');
});

const CHOICES = {
  'it was removed': () => remove('quests', { to: site.to }),
  'it was rolled back': () => rollback('quests', { to: site.to }),
  async 'its candidate 1.1.0 is given to 10%'() {
    await site.publishRemote('quests', { version: '1.1.0' }, { preview: true });
    await promote('quests', { to: site.to, percent: 10 });
  },
  'quests 1.1.0': () => site.publishRemote('quests', { version: '1.1.0' }),
};

test.each(Object.entries(CHOICES))('it keeps a choice, and says so: %s', async (why, choose) => {
  await choose();
  const before = await site.files();
  for (const isGame of [true, false]) {
    expect(await deploy({ lazy: '// third' }, isGame)).toContain(`Kept quests as it is: ${why}`);
    await deploy({ lazy: '// second' }, isGame);
  }
  expect(await describeDeployment(site.to, [await build()], true)).toContain(why);
  expect(await site.files()).toEqual(before);
});

test("a team's release gives way to its own next build, and to a game's only of a later version", async () => {
  await site.publishRemote('quests', { lazy: '// the team' });
  expect(await deploy({ lazy: '// third' })).toContain('was published by itself');
  expect(await deploy({ lazy: '// the team again' }, false)).toContain('is live');
  expect(await deploy({ version: '1.0.1' })).toContain('is live');
});

test('a dropped candidate and an undone removal hold nothing back', async () => {
  await site.publishRemote('quests', { version: '1.1.0' }, { preview: true });
  await rollback('quests', { to: site.to });
  await remove('quests', { to: site.to });
  await rollback('quests', { to: site.to, release: /--release (\w+)/.exec(printed())?.[1] });
  expect(await deploy({ lazy: '// third' })).toContain('is live');
});

test("a shell's rollback is kept, and a remote that is refused holds back no other", async () => {
  await site.publishShell({ version: '1.1.0', host: '1.1.0' });
  await rollback('shell', { to: site.to });
  const shell = await readBuild('shell', await shellBuild({ version: '1.2.0', host: '1.1.0' }));
  const builds = [shell, await build({ host: '^1.1.0' }), await build({}, 'other')];
  await expect(deployBuilds(site.to, builds, true)).rejects.toThrow('quests needs host ^1.1.0');
  expect(printed()).toMatch(/Kept shell as it is: it was rolled back[^]*other 1.0.0 \S+ is live/);
});

test("format 2's roll-out is kept, and format 1's builds, which no longer run, are replaced", async () => {
  site = await makeReleasedSite(2, await tempFolder());
  expect(await deploy({ version: '2.0.0' }, true, 'market')).toContain('its candidate 1.2.0');

  site = await makeReleasedSite(1, await tempFolder());
  await deployBuilds(
    site.to,
    [await readBuild('shell', await shellBuild()), await build({}, 'market')],
    true,
  );
  expect((await readSite(site.to)).remotes).toMatchObject([{ version: '1.0.0', federation: {} }]);
});

test("the game's own build is the game's again, though it was published by hand", async () => {
  await site.publishRemote('quests', { lazy: '// third' });
  expect(await deploy({ lazy: '// third' })).toContain('already live');
  expect(await deploy({ lazy: '// fourth' })).toContain('is live');
});
