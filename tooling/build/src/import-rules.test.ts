import { spawnSync } from 'node:child_process';
import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WORKSPACE_DIR } from './apps';

async function isRefused(folder: string, statement: string) {
  const root = await mkdtemp(join(tmpdir(), 'bananas-lint-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await copyFile(join(WORKSPACE_DIR, '.oxlintrc.json'), join(root, '.oxlintrc.json'));
  await mkdir(join(root, folder, 'src'), { recursive: true });
  await writeFile(join(root, folder, 'src/sample.ts'), statement);

  const oxlint = join(WORKSPACE_DIR, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], {
    cwd: root,
    encoding: 'utf8',
  });
  const { diagnostics, number_of_files } = JSON.parse(stdout);
  expect(number_of_files).toBe(1);
  return diagnostics.some(({ code }) => code.includes('no-restricted-imports'));
}

test.each([
  ['remotes/staking', '@bananas/breeding'],
  ['remotes/staking', '../../breeding/src/mounts'],
  ['remotes/staking', '../../../shell/src/app'],
  ['remotes/staking', '@bananas/host/shell'],
  ['remotes/staking', '@bananas/backend/backend'],
  ['remotes/staking', 'react-router'],
  ['shell', '../../remotes/staking/src/mounts'],
  ['shared/domain', '@bananas/clients/request'],
  ['shared/ui', '@bananas/host'],
  ['shared/host', '@bananas/domain/amount'],
  ['shared/host', '@bananas/ui/button'],
  ['shared/backend', '@bananas/sandbox/world'],
  ['tooling/sandbox', '@bananas/clients/request'],
])('the linter keeps %s from importing %s', async (folder, source) => {
  expect(await isRefused(folder, `export { thing } from '${source}';`)).toBe(true);
});

test('the host may import types from domain, and a remote the host', async () => {
  const types = "export type { Rarity } from '@bananas/domain/rarity';";
  expect(await isRefused('shared/host', types)).toBe(false);
  expect(await isRefused('remotes/staking', "export { toast } from '@bananas/host';")).toBe(false);
});
