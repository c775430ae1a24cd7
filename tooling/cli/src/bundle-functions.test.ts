import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { findMigrations, findServerCode } from '@bananas/build/server-files';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { bundleFunctions } from './bundle-functions';

let to: string;
const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
beforeAll(async () => {
  to = await mkdtemp(join(tmpdir(), 'bananas-bundle-'));
  await bundleFunctions({ to });
});
afterAll(() => rm(to, { recursive: true }));

const listed = (folder: string) => readdir(join(to, 'supabase', folder));
/** The features whose server code a bundle holds, by the path that esbuild puts above each module. */
async function serversIn(name: string) {
  const code = await readFile(join(to, 'supabase/functions', name, 'index.js'), 'utf8');
  const paths = code.matchAll(/^\/\/ remotes\/([\w-]+)\/server\//gm);
  return [...new Set([...paths].map(([, feature]) => feature))];
}

test('every function is bundled, each with its own code alone', async () => {
  const code = Object.entries(findServerCode());
  const served = code.flatMap(([feature, { functions = [], steps, checks }]) => [
    ...functions.map(({ name }) => [name, feature]),
    ...((steps ?? checks) ? [[`${feature}-worker`, feature]] : []),
  ]);
  expect(served).toEqual(
    expect.arrayContaining([
      ['worker', 'platform'],
      ['staking-worker', 'staking'],
    ]),
  );
  expect((await listed('functions')).toSorted()).toEqual(served.map(([name]) => name).toSorted());
  for (const [name, feature] of served) {
    expect(await serversIn(name), name).toEqual(feature === 'platform' ? [] : [feature]);
  }
});

test('one feature is bundled alone, with every migration and nothing of an earlier bundle', async () => {
  await bundleFunctions({ to, feature: 'staking' });
  expect(await listed('functions')).toEqual(['staking', 'staking-worker']);
  expect(await listed('migrations')).toEqual(findMigrations().map(({ path }) => basename(path)));
  const config = await readFile(join(to, 'supabase/config.toml'), 'utf8');
  expect(config.match(/(?<=\[functions\.)[\w-]+/g)).toEqual(['staking', 'staking-worker']);
  expect(printed).toHaveBeenLastCalledWith(expect.stringContaining('supabase functions deploy'));
});

test('a feature that has no functions is refused, with those that have', async () => {
  await expect(bundleFunctions({ to, feature: 'stakng' })).rejects.toThrow(/"stakng".*staking/);
});

test.each([
  [1, '20261225001400', '63242a59c239a3aa6a8ab1d17d2ba77d08c149530863a7b73c4a08ef643d5f12'],
  [2, '20261226000000', '5940f2ee19ba99fef291d14927068ded6d1ff120f7606a578ff0e0f86ee12dff'],
])('the migrations of format %i keep their names and bytes', async (_, before, digest) => {
  const hash = createHash('sha256');
  for (const { path } of findMigrations().filter(({ name }) => name < before)) {
    hash.update(basename(path)).update(await readFile(path));
  }
  expect(hash.digest('hex')).toBe(digest);
});
