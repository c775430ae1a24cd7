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
  await mkdir(join(root, folder), { recursive: true });
  await writeFile(join(root, folder, 'sample.ts'), statement);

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
  ['remotes/staking/src', '@bananas/breeding'],
  ['remotes/staking/src', '@bananas/breeding/server'],
  ['remotes/staking/src', '../server/pool'],
  ['remotes/staking/src', '../../breeding/src/mounts'],
  ['remotes/staking/src', '../../breeding/server/index'],
  ['remotes/staking/src', '../../../shell/src/app'],
  ['remotes/staking/src', '@bananas/host/shell'],
  ['remotes/staking/src', '@bananas/backend/backend'],
  ['remotes/staking/src', '@bananas/site/remote-list'],
  ['remotes/staking/src', 'react-router'],
  ['remotes/staking/contract', '../server/pool'],
  ['remotes/staking/contract', '@bananas/backend/deps'],
  ['remotes/staking/server', '../src/mounts'],
  ['remotes/staking/server', '@bananas/host'],
  ['remotes/staking/server', '@bananas/breeding/server'],
  ['remotes/staking/server', '@bananas/backend/ledger/ledger'],
  ['remotes/staking/server', '@bananas/breeding/server/order-row'],
  ['remotes/staking/server', '../../breeding/server/order-row'],
  ['shell/src', '../../remotes/staking/src/mounts'],
  ['shell/src', '@bananas/staking/contract/staking'],
  ['shared/domain/src', '@bananas/clients/request'],
  ['shared/site/src', '@bananas/clients/request'],
  ['shared/ui/src', '@bananas/host'],
  ['shared/host/src', '@bananas/domain/money/amount'],
  ['shared/host/src', '@bananas/site/site-config'],
  ['shared/host/src', '@bananas/ui/controls/button'],
  ['shared/backend/src', '@bananas/sandbox/world/world'],
  ['shared/backend/src', '@bananas/staking/server'],
  ['shared/backend/src', '@bananas/staking/contract/staking'],
])('the linter keeps %s from importing %s', async (folder, source) => {
  expect(await isRefused(folder, `export { thing } from '${source}';`)).toBe(true);
});

test.each([
  ['remotes/staking/src', '@bananas/host'],
  ['remotes/staking/src', '../contract/staking'],
  ['remotes/staking/src', '@bananas/breeding/contract/orders'],
  ['remotes/staking/server', '@bananas/backend'],
  ['shell/src', '@bananas/site/remote-list'],
])('the linter lets %s import %s', async (folder, source) => {
  expect(await isRefused(folder, `export { thing } from '${source}';`)).toBe(false);
});

test.each(['@bananas/domain/nfts/rarity', '@bananas/site/site-config'])(
  'the host may import types from %s',
  async (source) => {
    expect(await isRefused('shared/host/src', `export type { Thing } from '${source}';`)).toBe(
      false,
    );
  },
);
