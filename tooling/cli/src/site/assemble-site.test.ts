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
  openTestSite,
  type TestSite,
} from '../test-support/test-site';
import { assembleSite, refreshSite } from './assemble-site';
import { readBuild } from './read-build';

const printed = captureOutput();
let site: TestSite;

async function ownBuilds(remotes: Record<string, RemoteOptions>) {
  const builds = [await readBuild('shell', await shellBuild())];
  for (const [name, options] of Object.entries(remotes)) {
    builds.push(await readBuild(name, await remoteBuild(name, options)));
  }
  return builds;
}
const restart = async (remotes: Record<string, RemoteOptions>) =>
  refreshSite(site.to, await ownBuilds(remotes));

beforeEach(async () => {
  site = await openTestSite(await tempFolder());
  await restart({ market: {} });
});

test('a restart keeps what was published into the sandbox, which needs no config', async () => {
  await site.publishRemote('quests');
  await site.publishRemote('quests', { version: '1.1.0' }, { preview: true });
  await site.publishRemote('market', { version: '2.0.0' });
  expect(printed()).not.toContain('config');
  const before = await site.files();

  await restart({ market: {} });
  expect(await site.files()).toEqual(before);
  expect(printed()).toContain('market stays as a site command left it');
});

test("the sandbox's own remote follows its code, with no fall-back to hide a crash", async () => {
  await site.publishRemote('market', { version: '2.0.0' });
  await restart({ market: { version: '1.0.1' }, shop: {} });
  expect(await site.lists()).toEqual({
    live: ['market 1.0.1', 'shop 1.0.0'],
    candidates: [],
    fallbacks: [],
  });
  await restart({ shop: { paths: ['/market'] } });
  expect((await site.lists()).live).toEqual(['shop 1.0.0']);
});

test('a published remote makes way for an own one that takes its route, with a word', async () => {
  await site.publishRemote('quests');
  await restart({ market: { paths: ['/quests'] } });
  expect((await site.lists()).live).toEqual(['market 1.0.0']);
  expect(printed()).toContain(
    'quests 1.0.0 was taken off the site: the route /quests is taken by market',
  );
  await expect(restart({ market: {}, shop: { paths: ['/market'] } })).rejects.toThrow(
    '/market is taken',
  );
});

test('a folder of the first format keeps its published remote', async () => {
  site = await makeReleasedSite(1, await tempFolder());
  await restart({ shop: {} });
  expect((await site.lists()).live).toEqual(['market 1.1.0', 'shop 1.0.0']);
});

test('assembling serves exactly the given builds', async () => {
  await site.publishRemote('quests');
  await assembleSite(site.to, await ownBuilds({ shop: {} }));
  expect((await site.lists()).live).toEqual(['shop 1.0.0']);
});
