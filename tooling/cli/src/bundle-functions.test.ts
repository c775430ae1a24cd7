import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { findMigrations, findServerModules } from '@bananas/build/server-files';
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
  expect(await listed('functions')).toEqual(findServerModules('functions').map(({ name }) => name));
  expect(await serversIn('wallet-auth')).toEqual([]);
  expect(await serversIn('withdraw')).toEqual(['staking']);
  expect(await serversIn('orders')).toEqual(['breeding']);
  expect(await serversIn('worker')).toEqual(expect.arrayContaining(['staking', 'breeding']));
});

test('one feature is bundled alone, with every migration and nothing of an earlier bundle', async () => {
  await bundleFunctions({ to, feature: 'staking' });
  expect(await listed('functions')).toEqual(['staking', 'withdraw']);
  expect(await listed('migrations')).toEqual(findMigrations().map((path) => basename(path)));
  const config = await readFile(join(to, 'supabase/config.toml'), 'utf8');
  expect(config.match(/(?<=\[functions\.)[\w-]+/g)).toEqual(['staking', 'withdraw']);
  expect(printed).toHaveBeenLastCalledWith(expect.stringContaining('bananas bundle platform'));
});

test('a feature that has no functions is refused, with those that have', async () => {
  await expect(bundleFunctions({ to, feature: 'stakng' })).rejects.toThrow(/"stakng".*staking/);
});

test('the migrations of format 1 keep their names and bytes', async () => {
  const hash = createHash('sha256');
  for (const path of findMigrations().filter((each) => basename(each) < '20261225001400')) {
    hash.update(basename(path)).update(await readFile(path));
  }
  expect(hash.digest('hex')).toBe(
    '63242a59c239a3aa6a8ab1d17d2ba77d08c149530863a7b73c4a08ef643d5f12',
  );
});
