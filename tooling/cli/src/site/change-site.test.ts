import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { filledExample } from '../test-support/example-config';
import { meddleWith, runMinio } from '../test-support/minio';
import { runBananas } from '../test-support/run-bananas';
import { remoteBuild, tempFolder } from '../test-support/small-builds';
import {
  captureOutput,
  makeReleasedSite,
  makeTestSite,
  openTestSite,
  type TestSite,
} from '../test-support/test-site';
import { configure } from './configure';
import { promote } from './promote';
import { prune } from './prune';
import { publish } from './publish';
import { readSite } from './read-site';
import { listReleases } from './releases';
import { remove } from './remove';
import { rollback } from './rollback';

const printed = captureOutput();
let site: TestSite;
let to: string;

describe('in a folder', () => {
  siteCommands(async () => join(await tempFolder(), 'www'));
});

// Needs the path of MinIO's program in TEST_MINIO.
describe.runIf(process.env.TEST_MINIO)('in a bucket, which needs TEST_MINIO', () => {
  const minio = runMinio();

  siteCommands(async () => minio().newSite());

  test.each([
    ['index.html', 'text/html; charset=utf-8', 'no-cache'],
    ['remotes.json', 'application/json', 'no-cache'],
    ['static/1.0.0.js', 'text/javascript; charset=utf-8', 'public, max-age=31536000, immutable'],
    ['static/font.woff2', 'font/woff2', 'public, max-age=31536000, immutable'],
  ])('%s gets its content type and cache header', async (path, ContentType, CacheControl) => {
    expect(await minio().head(to, path)).toMatchObject({ ContentType, CacheControl });
  });

  test("a publish uploads the remote's files, then the switch, and besides only the history", async () => {
    const written = await meddleWith(minio().endpoint);
    await site.publishRemote('market', { version: '1.1.0' });
    const own = expect.stringMatching(/^remotes\/market\//);
    expect(written).toEqual(['releases.json', own, own, own, own, 'remotes.json', 'releases.json']);
  });

  test.each(['if-match', 'if-none-match'])('a store that ignores %s is refused', async (header) => {
    const before = await site.files();
    await meddleWith(minio().endpoint, ({ headers }) => (headers[header] ? 200 : undefined));
    await expect(site.publishRemote('quests')).rejects.toThrow('ignores conditional writes');
    await expect(configure(await filledExample('testnet'), { to })).rejects.toThrow(
      'ignores conditional writes',
    );
    expect(await site.files()).toEqual(before);
  });

  test('a rollback whose answer is lost goes back once, and says so', async () => {
    for (const version of ['1.1.0', '1.2.0']) await site.publishRemote('market', { version });
    let toLose = 1;
    await meddleWith(minio().endpoint, ({ method, url }) =>
      method === 'PUT' && url?.includes('remotes.json') && toLose-- > 0
        ? 'lose the answer'
        : undefined,
    );
    await rollback('market', { to });
    expect(toLose).toBeLessThan(0);
    expect((await site.lists()).live).toEqual(['market 1.1.0']);
  });

  test('a missing bucket, a wrong key and a store that is down are each named', async () => {
    await expect(listReleases(undefined, { to: 's3://no-such-bucket' })).rejects.toThrow(
      'bucket does not exist',
    );
    await meddleWith(minio().endpoint, () => 503);
    await expect(site.publishRemote('quests')).rejects.toThrow('HTTP 503');
    await meddleWith(minio().endpoint);
    vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'wrong');
    await expect(site.publishRemote('quests')).rejects.toThrow('Check your key');
  });
});

async function publishVersions(...versions: string[]) {
  for (const version of versions) await site.publishRemote('market', { version });
}

async function listed(app?: string) {
  printed();
  await listReleases(app, { to });
  const rows = printed().split('\n').slice(1);
  return rows.map((row) => row.split(/ {2,}/)).map((cells) => `${cells[1]} ${cells.at(-1)}`);
}

function siteCommands(newAddress: () => Promise<string>) {
  beforeEach(async () => {
    to = await newAddress();
    site = await makeTestSite(to);
    printed();
  });

  test('every command but configure refuses a place that holds no site, and writes nothing', async () => {
    const empty = await openTestSite(await newAddress());
    const options = { to: empty.to, keep: 0, days: 0 };
    for (const command of [publish, promote, rollback, remove, listReleases]) {
      await expect(command('market', options)).rejects.toThrow('holds no site');
    }
    await expect(prune(options)).rejects.toThrow('holds no site');
    expect(await empty.files()).toEqual({});
  });

  describe('publish', () => {
    test('a new release changes the two lists and no other file that was there', async () => {
      const before = await site.files();
      await publishVersions('1.1.0');

      const after = await site.files();
      const changed = Object.keys(before).filter((file) => after[file] !== before[file]);
      expect(changed.toSorted()).toEqual(['releases.json', 'remotes.json']);
      const { remotes, fallbacks } = await readSite(to);
      expect(after[remotes[0].entry.slice(1)]).toContain('// market 1.1.0');
      expect(after[fallbacks[0].entry.slice(1)]).toContain('// market 1.0.0');
    });

    test('publishing what is live changes nothing', async () => {
      const before = await site.files();
      await site.publishRemote('market');
      await site.publishShell();
      expect(await site.files()).toEqual(before);
    });

    test('twenty at once, from separate processes, all land', async () => {
      const names = Array.from({ length: 10 }, (_, n) => `app${n}`);
      const builds = await Promise.all([
        ...names.map(async (name) => [name, await remoteBuild(name)]),
        ...names.map(async (_, n) => [
          'market',
          await remoteBuild('market', { version: `2.${n}.0` }),
        ]),
      ]);
      const runs = await Promise.all(
        builds.map(([name, from]) =>
          runBananas(['publish', name, '--from', from, '--to', to, '--no-trial']),
        ),
      );

      for (const run of runs)
        expect(run).toEqual({
          code: 0,
          output: expect.stringMatching(/^\S+ \S+ \S+ is live in \S+\n$/),
        });
      expect((await site.lists()).live).toHaveLength(11);
      const states = (await listed('market')).map((row) => row.replace(/^\S+ /, ''));
      expect(states.toSorted()).toEqual([...Array(9).fill('earlier'), 'last good', 'live']);
    }, 300_000);

    test('of two at once that want one route, one is refused', async () => {
      const results = await Promise.allSettled(
        ['rival', 'rival2'].map((name) => site.publishRemote(name, { paths: ['/prize'] })),
      );
      expect(results.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
      expect((await site.lists()).live).toHaveLength(2);
    });

    test('of a shell rollback and a remote that needs the newer shell, at once, one is refused', async () => {
      await site.publishShell({ version: '1.1.0', host: '1.1.0' });
      const results = await Promise.allSettled([
        site.publishRemote('quests', { host: '^1.1.0' }),
        rollback('shell', { to }),
      ]);
      expect(results.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    });

    test('shells published at once leave the pages of one, and the rules as they were', async () => {
      const rules = await site.text('_headers');
      await Promise.all(
        ['1.1.0', '1.2.0', '1.3.0'].map((version) => site.publishShell({ version })),
      );
      const version = (await readSite(to)).shell?.version;
      expect(await site.text('index.html')).toContain(version);
      expect(await site.text('app.html')).toContain(version);
      expect(await site.text('_headers')).toBe(rules);
    });

    test('one that is killed at any step changes nothing, and the next one finishes', async () => {
      const { 'releases.json': _, ...served } = await site.files();
      const from = await remoteBuild('market', { version: '2.0.0' });
      const args = ['publish', 'market', '--to', to, '--from', from, '--no-trial'];
      const NODE_OPTIONS = `--import=${new URL('../test-support/die-at-write.js', import.meta.url).href}`;

      for (const DIE_AT_WRITE of ['releases.json', 'lazy.js', 'remotes.json']) {
        expect((await runBananas(args, { NODE_OPTIONS, DIE_AT_WRITE })).code).toBeNull();
        expect(await site.files()).toMatchObject(served);
        expect(await listed('market')).toEqual(['1.0.0 live']);
        // Saves the ten seconds after which a folder's lock is taken over.
        await utimes(join(to, '.lock'), 0, 0).catch(() => undefined);
      }

      await publishVersions('1.1.0', '2.0.0');
      expect(await site.files()).toHaveProperty([
        `remotes/market/${await site.idOf('market', '2.0.0')}/lazy.js`,
      ]);
      await rollback('market', { to });
      expect((await site.lists()).live).toEqual(['market 1.1.0']);
    }, 180_000);
  });

  describe('a candidate', () => {
    beforeEach(() => site.publishRemote('market', { version: '1.1.0' }, { preview: true }));

    test('is previewed, rolled out and made live', async () => {
      expect(printed()).toContain('?preview=market');
      expect(await site.lists()).toEqual({
        live: ['market 1.0.0'],
        candidates: ['market 1.1.0 0%'],
        fallbacks: [],
      });
      await promote('market', { to, percent: 25 });
      await site.publishRemote('market', { version: '1.1.0' }, { preview: true });
      expect(await listed('market')).toEqual(['1.1.0 candidate, 25%', '1.0.0 live']);

      await promote('market', { to });
      expect(await site.lists()).toEqual({
        live: ['market 1.1.0'],
        candidates: [],
        fallbacks: ['market 1.0.0'],
      });
      await expect(promote('market', { to })).rejects.toThrow('has no candidate');
    });

    test('is dropped by a rollback, and never becomes the last good release', async () => {
      await promote('market', { to, percent: 50 });
      await rollback('market', { to });
      expect(await site.lists()).toEqual({ live: ['market 1.0.0'], candidates: [], fallbacks: [] });
      await publishVersions('1.2.0');
      expect(await listed('market')).toEqual(['1.2.0 live', '1.1.0 withdrawn', '1.0.0 last good']);
    });

    test('gives way to the next, which starts at no browsers, or to a release for everyone', async () => {
      await promote('market', { to, percent: 50 });
      await site.publishRemote('market', { version: '1.2.0' }, { preview: true });
      expect((await site.lists()).candidates).toEqual(['market 1.2.0 0%']);
      await publishVersions('1.0.1');
      expect(printed()).toMatch(/The candidate market 1\.2\.0 \S+ was dropped/);
      expect((await site.lists()).candidates).toEqual([]);
    });

    test('may be a new remote, which holds its route meanwhile', async () => {
      await site.publishRemote('quests', {}, { preview: true });
      expect((await site.lists()).live).toEqual(['market 1.0.0']);
      await expect(site.publishRemote('rival', { paths: ['/quests'] })).rejects.toThrow(
        'taken by quests',
      );
      await promote('quests', { to });
      expect((await site.lists()).live).toEqual(['market 1.0.0', 'quests 1.0.0']);
    });

    test('moves to a second origin with the other releases', async () => {
      await site.publishRemote('quests');
      await site.publishRemote('quests', { version: '1.1.0' });
      await configure(await filledExample('mainnet', { remotesUrl: 'https://cdn.example' }), {
        to,
      });
      expect((await site.text('remotes.json')).match(/"entry": "[^"]*?remotes\//g)).toEqual(
        Array(4).fill('"entry": "https://cdn.example/remotes/'),
      );
    });
  });

  describe('rollback', () => {
    test('it skips a release that was itself rolled back, and stops at the first', async () => {
      await publishVersions('1.1.0');
      await rollback('market', { to });
      await publishVersions('1.2.0');
      await rollback('market', { to });

      expect(await site.lists()).toEqual({ live: ['market 1.0.0'], candidates: [], fallbacks: [] });
      await expect(rollback('market', { to })).rejects.toThrow(
        /no earlier release.*bananas remove/,
      );
    });

    test('publishing an earlier build again counts as rolling back those after it', async () => {
      await publishVersions('1.1.0', '1.2.0', '1.1.0');
      expect(await site.lists()).toMatchObject({
        live: ['market 1.1.0'],
        fallbacks: ['market 1.0.0'],
      });
      await rollback('market', { to });
      expect(await listed('market')).toEqual(['1.2.0 withdrawn', '1.1.0 withdrawn', '1.0.0 live']);
      await expect(rollback('market', { to })).rejects.toThrow('no earlier release');
    });

    test('two at once go back one release, not two', async () => {
      await publishVersions('1.1.0', '1.2.0');
      await Promise.allSettled([rollback('market', { to }), rollback('market', { to })]);
      expect((await site.lists()).live).toEqual(['market 1.1.0']);
    });

    test('it goes to a chosen release, and names one that does not exist', async () => {
      await publishVersions('1.1.0');
      await rollback('market', { to });
      await rollback('market', { to, release: await site.idOf('market', '1.1.0') });

      expect((await site.lists()).live).toEqual(['market 1.1.0']);
      await expect(rollback('market', { to, release: 'abc' })).rejects.toThrow('no release abc');
    });

    test('it never puts damaged files live', async () => {
      await publishVersions('1.1.0', '1.2.0');
      await site.store.delete(`remotes/market/${await site.idOf('market', '1.0.0')}/lazy.js`);
      await rollback('market', { to });
      expect(await site.lists()).toMatchObject({ live: ['market 1.1.0'], fallbacks: [] });
      await expect(rollback('market', { to })).rejects.toThrow('missing or have changed');
    });

    test("the shell's brings back its pages and keeps the newer one's files", async () => {
      await site.publishShell({ version: '1.1.0' });
      await rollback('shell', { to });
      expect(await site.text('index.html')).toContain('1.0.0');
      expect(await site.files()).toHaveProperty(['static/1.1.0.js']);
    });

    test.each([{}, { preview: true }])(
      "the shell's is refused when it would strand a remote (%j)",
      async (flags) => {
        await site.publishShell({ version: '1.1.0', host: '1.1.0' });
        await site.publishRemote('quests', { host: '^1.1.0' }, flags);
        await expect(rollback('shell', { to })).rejects.toThrow('quests needs host ^1.1.0');
      },
    );
  });

  test('remove takes a remote off the site, keeps its files, and can be undone', async () => {
    await publishVersions('1.1.0');
    await site.publishRemote('market', { version: '1.2.0' }, { preview: true });
    await promote('market', { to, percent: 30 });
    const before = Object.keys(await site.files()).toSorted();
    const [list, states] = [await site.text('remotes.json'), await listed('market')];
    await remove('market', { to });

    expect(await site.lists()).toEqual({ live: [], candidates: [], fallbacks: [] });
    expect(Object.keys(await site.files()).toSorted()).toEqual(
      before.filter((path) => path !== 'market.html'),
    );
    await expect(remove('market', { to })).rejects.toThrow('No remote named "market"');
    await expect(remove('shell', { to })).rejects.toThrow('cannot be removed');
    await expect(rollback('market', { to })).rejects.toThrow('--release');
    await rollback('market', { to, release: /--release (\w+)/.exec(printed())?.[1] });
    expect(JSON.parse(await site.text('remotes.json'))).toEqual(JSON.parse(list));
    expect(await listed('market')).toEqual(states);
    for (const _ of ['the candidate', '1.1.0']) await rollback('market', { to });
    expect((await site.lists()).live).toEqual(['market 1.0.0']);
  });

  test('the removal of a remote that was only a candidate is undone to a candidate', async () => {
    await site.publishRemote('quests', {}, { preview: true });
    const before = await site.lists();
    await remove('quests', { to });
    await rollback('quests', { to, release: /--release (\w+)/.exec(printed())?.[1] });
    expect(await site.lists()).toEqual(before);
  });

  test('browsers are given three releases to fall back to, which prune keeps', async () => {
    await publishVersions('1.1.0', '1.2.0', '1.3.0', '1.4.0');
    await rollback('market', { to });
    await publishVersions('1.5.0');
    await prune({ to, keep: 0, days: 0 });

    const [{ version, earlier = [] }] = (await readSite(to)).fallbacks;
    expect([version, ...earlier.map((each) => each.version)]).toEqual(['1.3.0', '1.2.0', '1.1.0']);
    const files = await site.files();
    const rows = Object.keys(files).filter((path) => /^remotes\/market\/\w+\.json$/.test(path));
    expect(rows.map((path) => files[JSON.parse(files[path]).entry.slice(1)]).toSorted()).toEqual([
      expect.stringContaining('// market 1.1.0'),
      expect.stringContaining('// market 1.2.0'),
    ]);
  });

  describe('prune', () => {
    test('it keeps what is in use, what rollbacks need, and files that are not releases', async () => {
      await publishVersions('1.0.1', '1.1.0', '1.2.0', '1.3.0', '1.4.0');
      await rollback('market', { to });
      await site.publishRemote('market', { version: '2.0.0' }, { preview: true });
      for (const version of ['1.1.0', '1.2.0', '1.3.0']) await site.publishShell({ version });
      await site.store.write('static/owners.png', Buffer.from('picture'));
      const backup = `remotes/market/${await site.idOf('market', '1.0.0')}.zip`;
      await site.store.write(backup, Buffer.from('backup'));
      const before = await site.files();

      await prune({ to, keep: 2, days: 0, dryRun: true });
      expect(await site.files()).toEqual(before);
      await prune({ to, keep: 2, days: 0 });

      expect(printed()).toMatch(
        /Would delete 3 releases \(15 files\).*Deleted 3 releases \(15 files\)/s,
      );
      expect(await listed('market')).toEqual([
        '2.0.0 candidate, preview',
        '1.3.0 live',
        '1.2.0 last good',
        '1.1.0 earlier',
        '1.0.1 earlier',
      ]);
      const left = Object.keys(await site.files());
      expect(left).toHaveLength(Object.keys(before).length - 15);
      expect(left).not.toContain('static/1.0.0.js');
      expect(left).toContain(backup);
      expect(left).toEqual(expect.arrayContaining(['static/font.woff2', 'static/owners.png']));
      for (const name of ['market', 'market', 'market', 'market', 'shell', 'shell'])
        await rollback(name, { to });
      await expect(rollback('market', { to })).rejects.toThrow('no earlier release');
    });

    test('it leaves a week for open tabs, counted from when a release was last in use', async () => {
      const days = (count: number) => Date.now() + count * 86_400_000;
      const history = JSON.parse(await site.text('releases.json'));
      for (const release of history.releases) release.publishedAt = new Date(days(-100));
      await site.store.write('releases.json', Buffer.from(JSON.stringify(history)));
      await remove('market', { to });

      await prune({ to, keep: 5, days: 7 });
      expect(printed()).toContain('Nothing to delete');
      await prune({ to, keep: 5, days: 0 });
      expect(printed()).toContain('Deleted 1 release ');
    });

    test('a release that is published again while it is pruned arrives whole', async () => {
      await publishVersions('1.1.0');
      await rollback('market', { to });
      await Promise.all([prune({ to, keep: 0, days: 0 }), publishVersions('1.1.0')]);
      const folder = `remotes/market/${await site.idOf('market', '1.1.0')}/`;
      expect(await site.store.list(folder)).toHaveLength(4);
      expect((await site.lists()).live).toEqual(['market 1.1.0']);
    });
  });

  test('releases tells two builds of one version apart by commit, time and publisher', async () => {
    await site.publishRemote(
      'market',
      { lazy: '// other' },
      { commit: 'ab'.repeat(20), by: 'ci\nbot' },
    );
    printed();
    await listReleases('market', { to });
    expect(printed().split('\n').slice(1)).toEqual([
      expect.stringMatching(/^market +1\.0\.0 +\w{12} +\S+Z +(ab){6} +ci bot +live$/),
      expect.stringMatching(/^market +1\.0\.0 .* last good$/),
    ]);
    await expect(listReleases('markte', { to })).rejects.toThrow('No app named "markte"');
  });

  test('a site of the second format goes on, and loses the names that nobody asked for', async () => {
    to = await newAddress();
    site = await makeReleasedSite(2, to);
    expect(await site.text('releases.json')).toContain('release-bot');
    expect(await site.lists()).toMatchObject({
      live: ['market 1.1.0'],
      candidates: ['market 1.2.0 0%'],
    });
    await promote('market', { to });
    await rollback('market', { to });
    expect(await listed('market')).toEqual(['1.2.0 withdrawn', '1.1.0 live', '1.0.0 last good']);
    expect(JSON.stringify(await site.files())).not.toContain('release-bot');
  });

  describe('a site of the first format', () => {
    const HISTORY = ['1.1.0 live', '1.2.0 withdrawn', '1.0.0 earlier'];

    beforeEach(async () => {
      to = await newAddress();
      site = await makeReleasedSite(1, to);
    });

    test('it is upgraded shell first, keeps its history and files, and takes every command', async () => {
      const kept = Object.entries(await site.files()).filter(([path]) => path.includes('/'));
      expect(await listed('market')).toEqual(HISTORY);
      await configure(await filledExample('mainnet'), { to });
      await expect(site.publishRemote('market')).rejects.toThrow('"bananas publish shell" first');
      await site.publishShell({ version: '2.0.0' });
      expect(printed()).toMatch(/warning: market 1.1.0 is a build of format 1.*Build it again/);

      await site.publishRemote('market', { version: '1.3.0' }, { preview: true });
      await promote('market', { to, percent: 50 });
      await promote('market', { to });
      expect(await site.lists()).toEqual({ live: ['market 1.3.0'], candidates: [], fallbacks: [] });
      await publishVersions('1.4.0');
      await rollback('market', { to });
      expect(await listed('market')).toEqual([
        '1.4.0 withdrawn',
        '1.3.0 live',
        '1.1.0 earlier',
        ...HISTORY.slice(1),
      ]);
      expect(await site.files()).toMatchObject(Object.fromEntries(kept));

      await prune({ to, keep: 5, days: 0 });
      expect(await listed('market')).toEqual(['1.3.0 live', '1.1.0 earlier', '1.0.0 earlier']);
    });

    test('its releases cannot be made live again, and each refusal says what to do', async () => {
      await site.publishShell({ version: '2.0.0' });
      const before = await site.files();
      await expect(rollback('market', { to })).rejects.toThrow(
        /market 1.0.0 .* cannot be used.*format 1.*build it again/,
      );
      await expect(rollback('shell', { to })).rejects.toThrow(/format 1.*bananas publish shell/);
      expect(await site.files()).toEqual(before);

      printed();
      await remove('market', { to });
      expect(printed()).toBe(`market is no longer in ${to}.`);
    });
  });
}
