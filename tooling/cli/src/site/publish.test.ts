import { appendFile, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { runBananas } from '../test-support/run-bananas';
import { readFolder } from '../test-support/read-folder';
import { remoteBuild, shellBuild, tempFolder } from '../test-support/small-builds';
import { publish } from './publish';
import { readSite } from './read-site';
import { listReleases } from './releases';
import { rollback } from './rollback';

let to: string;
const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);

const publishShell = async (options = {}) =>
  publish('shell', { to, from: await shellBuild(options) });
const publishRemote = async (name: string, options = {}) =>
  publish(name, { to, from: await remoteBuild(name, options) });
const liveVersions = async () =>
  (await readSite(to)).remotes.map(({ name, version }) => `${name} ${version}`);

beforeEach(async () => {
  to = await tempFolder();
  await publishShell();
  await publishRemote('market');
  log.mockClear();
});

describe('publish', () => {
  test('a new release changes the two lists and no other file that was there', async () => {
    const before = await readFolder(to);
    await publishRemote('market', { version: '1.1.0' });

    const after = await readFolder(to);
    const changed = Object.keys(before).filter((file) => after[file] !== before[file]);
    expect(changed.toSorted()).toEqual(['releases.json', 'remotes.json']);
    const [market] = (await readSite(to)).remotes;
    expect(after[market?.entry.slice(1) ?? '']).toBe('// market 1.1.0');
  });

  test('publishing what is live changes nothing', async () => {
    const before = await readFolder(to);
    await publishRemote('market');
    expect(await readFolder(to)).toEqual(before);
  });

  test("it keeps the fields that a newer command put in another remote's row", async () => {
    const [market] = (await readSite(to)).remotes;
    const list = JSON.stringify({ remotes: [{ ...market, added: true }] });
    await writeFile(join(to, 'remotes.json'), list);
    await publishRemote('quests');
    expect((await readSite(to)).remotes[0]).toHaveProperty('added', true);
  });

  test.each([
    ['quests needs host ^1.2.0', () => publishRemote('quests', { host: '^1.2.0' })],
    ['/market is taken by market', () => publishRemote('quests', { path: '/market' })],
    ['/static is taken by the site', () => publishRemote('quests', { path: '/static' })],
    ['market needs host ^1.0.0', () => publishShell({ host: '2.0.0' })],
  ])('it refuses, and changes nothing, when %s', async (reason, attempt) => {
    const before = await readFolder(to);
    await expect(attempt()).rejects.toThrow(reason);
    expect(await readFolder(to)).toEqual(before);
  });

  test("it refuses another remote's build, and one whose script was altered", async () => {
    const from = await remoteBuild('quests');
    await expect(publish('market', { to, from })).rejects.toThrow('no build of a remote named');
    await appendFile(join(from, 'entry.js'), ' altered');
    await expect(publish('quests', { to, from })).rejects.toThrow('integrity hash');
  });

  test('publishes at once all land, but only one gets a route that two want', async () => {
    const results = await Promise.allSettled([
      ...['a', 'b', 'c', 'd'].map((name) => publishRemote(name)),
      ...['rival', 'rival2'].map((name) => publishRemote(name, { path: '/prize' })),
    ]);
    expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(1);
    expect(await liveVersions()).toHaveLength(6);
  });

  test('one that is killed before any step leaves the site as it was, for the next to finish', async () => {
    const { 'releases.json': _, ...served } = await readFolder(to);
    const args = ['publish', 'market', '--to', to];
    args.push('--from', await remoteBuild('market', { version: '2.0.0' }));
    const NODE_OPTIONS = `--import=${new URL('../test-support/die-at-rename.js', import.meta.url).href}`;

    // The release's folder is renamed first, then the history, then remotes.json. A folder that
    // is already there is not renamed again, which makes the last of these the second.
    for (const DIE_AT_RENAME of ['1', '2', '2']) {
      expect((await runBananas(args, { NODE_OPTIONS, DIE_AT_RENAME })).code).toBeNull();
      expect(await readFolder(to)).toMatchObject(served);
      await utimes(join(to, '.lock'), 0, 0);
    }

    expect((await runBananas(args)).code).toBe(0);
    expect(await liveVersions()).toEqual(['market 2.0.0']);
    await rollback('market', { to });
    expect(await liveVersions()).toEqual(['market 1.0.0']);
  });
});

describe('rollback', () => {
  test('it skips a release that was itself rolled back, and stops at the first', async () => {
    await publishRemote('market', { version: '1.1.0' });
    await rollback('market', { to });
    await publishRemote('market', { version: '1.2.0' });
    await rollback('market', { to });

    expect(await liveVersions()).toEqual(['market 1.0.0']);
    await expect(rollback('market', { to })).rejects.toThrow('no earlier release');
  });

  test('it goes to a chosen release, and names one that does not exist', async () => {
    await publishRemote('market', { version: '1.1.0' });
    await rollback('market', { to });
    await rollback('market', { to, release: (await readSite(to)).releases.at(-1)?.id });

    expect(await liveVersions()).toEqual(['market 1.1.0']);
    await expect(rollback('market', { to, release: 'abc' })).rejects.toThrow('no release abc');
  });

  test("the shell's brings back its pages and keeps the newer one's files", async () => {
    await publishShell({ version: '1.1.0' });
    await rollback('shell', { to });
    expect(await readFile(join(to, 'index.html'), 'utf8')).toContain('1.0.0');
    expect(await readFolder(to)).toHaveProperty([join('static', '1.1.0.js')]);
  });

  test('it is refused when it would strand a remote', async () => {
    await publishShell({ version: '1.1.0', host: '1.1.0' });
    await publishRemote('quests', { host: '^1.1.0' });
    await expect(rollback('shell', { to })).rejects.toThrow('quests needs host ^1.1.0');
  });
});

test('releases are listed newest first, with the live one marked', async () => {
  await publishRemote('market', { version: '1.1.0' });
  await rollback('market', { to });
  log.mockClear();

  await listReleases('market', { to });
  expect(log.mock.calls.flat().slice(1)).toEqual([
    expect.stringMatching(/^market +1\.1\.0 .*Z$/),
    expect.stringMatching(/^market +1\.0\.0 .* live$/),
  ]);
  await expect(listReleases('markte', { to })).rejects.toThrow('No app named "markte"');
});
