import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { remoteBuild, type RemoteOptions, tempFolder } from '../test-support/small-builds';
import { captureOutput, makeTestSite, type TestSite } from '../test-support/test-site';
import { configure } from './configure';
import { filledExample } from '../test-support/example-config';
import { publish } from './publish';
import { readSite } from './read-site';

const printed = captureOutput();
const trial = { trial: true };
let site: TestSite;

beforeEach(async () => {
  site = await makeTestSite(await tempFolder());
  printed();
});

async function expectRefusal(attempt: () => Promise<void>, reason: string | RegExp) {
  const before = await site.files();
  await expect(attempt()).rejects.toThrow(reason);
  expect(await site.files()).toEqual(before);
}

test.each(['https://bananas.example', 's3:/site', 's3://', 'gs://site', 'me@host:/srv', ''])(
  'the address "%s" is refused',
  async (to) => {
    await expect(publish('market', { to })).rejects.toThrow('Give a folder or s3://bucket/prefix');
    await expect(configure(await filledExample('mainnet'), { to })).rejects.toThrow(
      'Give a folder',
    );
  },
);

test.each<[string | RegExp, RemoteOptions]>([
  ['quests needs host ^1.2.0', { host: '^1.2.0' }],
  [/react \^20\.0\.0.*19\.3\.1/, { react: '^20.0.0' }],
  ['/market is taken by market', { paths: ['/market'] }],
  ['/static is taken by the site', { paths: ['/static'] }],
  ['/shop/sale can match the same path as /shop/:item of shop', { paths: ['/shop/sale'] }],
  ['/shop/:id can match the same path as /shop/:item of shop', { paths: ['/shop/:id'] }],
  [/\/q\/:a\/b.*\/q\/a\/:b|\/q\/a\/:b.*\/q\/:a\/b/, { paths: ['/q/:a/b', '/q/a/:b'] }],
  ['"bananas_market" is taken by market', { container: 'bananas_market' }],
])('a remote is refused, and changes nothing, when %s', async (reason, build) => {
  await site.publishRemote('shop', { paths: ['/shop', '/shop/:item'] });
  await expectRefusal(() => site.publishRemote('quests', build), reason);
});

test.each([
  ['market needs host ^1.0.0', { host: '2.0.0' }],
  [/react \^19\.0\.0.*20\.0\.0/, { react: '20.0.0' }],
])('a shell that would strand a remote is refused: %s', async (reason, build) => {
  await expectRefusal(() => site.publishShell(build), reason);
});

test("another remote's build is refused, and one whose script was altered", async () => {
  const from = await remoteBuild('quests');
  const hash = createHash('sha384').update(await readFile(join(from, 'entry.js')));
  const declared = JSON.parse(await readFile(join(from, 'remote.json'), 'utf8'));
  const ours = { ...declared, name: 'quests', integrity: `sha384-${hash.digest('base64')}` };
  await writeFile(join(from, 'remote.json'), JSON.stringify(ours));
  await expectRefusal(() => publish('market', { to: site.to, from }), /"market"/);
  await appendFile(join(from, 'entry.js'), ' altered');
  await expectRefusal(() => publish('quests', { to: site.to, from }), 'integrity hash');
});

test("it keeps the fields that a newer command put in another remote's row", async () => {
  const list = JSON.parse(await site.text('remotes.json'));
  list.remotes[0].added = true;
  await site.store.write('remotes.json', Buffer.from(JSON.stringify(list)));
  await site.publishRemote('quests');
  expect(JSON.parse(await site.text('remotes.json')).remotes[0]).toHaveProperty('added', true);
});

test('the size budget counts the first screen and not lazy chunks, and has an override', async () => {
  const bulk = `/* ${randomBytes(65_000).toString('base64')} */`;
  await site.publishRemote('quests', { lazy: bulk });
  await expectRefusal(
    () => site.publishRemote('quests', { mounts: bulk }),
    /over the size budget of 60 kB.*--over-budget/,
  );
  await site.publishRemote('quests', { version: '2.0.0', mounts: bulk }, { overBudget: true });
  expect((await site.lists()).live).toContain('quests 2.0.0');
  await expectRefusal(
    () => site.publishShell({ script: `/* ${randomBytes(155_000).toString('base64')} */` }),
    'budget of 150 kB',
  );
});

test('it warns of a slot that neither the shell nor a remote draws', async () => {
  await site.publishRemote('quests', { slot: 'home' });
  expect(printed()).not.toContain('warning');
  await site.publishRemote('quests', { slot: 'profile' });
  expect(printed()).toMatch(/is live.*warning: nothing on the site draws the slot "profile"/s);

  await site.publishRemote('market', { lazy: '(0,r.jsx)(h.Slot,{name:"profile"})' });
  await site.publishRemote('quests', { slot: 'profile', version: '1.1.0' });
  expect(printed()).not.toContain('warning');
});

test("a release records the CI job's commit, and names only whom --by names", async ({
  onTestFinished,
}) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('GITHUB_SHA', 'c0ffee').stubEnv('GITHUB_ACTOR', 'release-bot');
  await site.publishRemote('quests');
  await site.publishRemote('shop', {}, { by: 'Ada' });
  const releases = (await readSite(site.to)).releases.slice(-2);
  expect(releases.map(({ commit, by }) => [commit, by])).toEqual([
    ['c0ffee', undefined],
    ['c0ffee', 'Ada'],
  ]);
  expect(JSON.stringify(await site.files())).not.toContain('release-bot');
});

describe('the trial start', () => {
  test.each<[string, RemoteOptions]>([
    ['it throws as it loads: no bananas', { mounts: 'throw new Error("no bananas");' }],
    [
      'it declares the component Page, but ./mounts exports Pgae',
      { mounts: 'return { Pgae() {} };' },
    ],
    ['its export Page is not a component', { mounts: 'return { Page: 5 };' }],
    [
      'does not define the container "bananas_quests"',
      { files: { 'entry.js': 'var other = "bananas_quests";' } },
    ],
  ])('it refuses a remote when %s', async (reason, build) => {
    await expectRefusal(() => site.publishRemote('quests', build, trial), reason);
  });

  test("it gives a remote the live shell's singletons, in a page", async () => {
    await site.publishShell({ version: '1.7.0' });
    const mounts =
      'throw new Error([this.scope.shell, document.body.tagName, typeof process].join());';
    await expectRefusal(
      () => site.publishRemote('quests', { mounts }, trial),
      '1.7.0,BODY,undefined',
    );
  });

  test('it starts an entry that is an ES module', async () => {
    const files = {
      'entry.js':
        'export const init = () => {}; export const get = () => import("./lazy.js").then((m) => () => m);',
      'lazy.js': 'export function Page() {}',
    };
    await site.publishRemote('quests', { type: 'module', files }, trial);
    expect((await site.lists()).live).toContain('quests 1.0.0');
  });

  test("the page's requests reach no server", async ({ onTestFinished }) => {
    const connected = vi.fn((socket) => socket.destroy());
    const server = createServer(connected).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const mounts = `
      new WebSocket('ws://${address}');
      navigator.sendBeacon('http://${address}', 'hello');
      return fetch('http://${address}', { method: 'PUT' })
        .then(() => new Promise((resolve) => setTimeout(resolve, 200, { Page() {} })));`;
    await site.publishRemote('quests', { mounts }, trial);
    expect(connected).not.toHaveBeenCalled();
  });

  test('it stops a build that never ends', async ({ onTestFinished }) => {
    const real = setTimeout;
    const hurried = vi
      .spyOn(globalThis, 'setTimeout')
      .mockImplementation((run, ms, ...given) => real(run, ms === 15_000 ? 1500 : ms, ...given));
    onTestFinished(() => hurried.mockRestore());
    await expectRefusal(
      () => site.publishRemote('quests', { mounts: 'for (;;);' }, trial),
      'had not started after 15 seconds',
    );
  });

  test('it refuses a shell that throws', async () => {
    await expectRefusal(
      () => site.publishShell({ script: 'null.x;' }, trial),
      /does not start: .*null/,
    );
  });
});

test('routes with parameters that format 2 stored apart stay taken, and are written with the rest', async () => {
  const list = JSON.parse(await site.text('remotes.json'));
  const [market] = list.remotes;
  market.routesWithParams = [{ ...market.routes[0], path: '/market/:item' }];
  await site.store.write('remotes.json', Buffer.from(JSON.stringify(list)));

  await expectRefusal(
    () => site.publishRemote('shop', { paths: ['/market/sale'] }),
    '/market/:item',
  );
  await site.publishRemote('shop');
  const [written] = JSON.parse(await site.text('remotes.json')).remotes;
  expect(written.routes.map(({ path }) => path)).toEqual(['/market', '/market/:item']);
  expect(written).not.toHaveProperty('routesWithParams');
});
