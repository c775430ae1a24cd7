// Needs git and the npm registry.
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { DEVELOPER } from '@bananas/sandbox/supabase/project';
import { expectAccessible } from '../test-support/accessibility';
import { editFile, expectHotReload } from '../test-support/edit-file';
import { copyExample, copyTarballTo } from '../test-support/packed-package';
import { claimDemoStakes } from '../test-support/staking-panel';
import { run, whileServing } from '../test-support/terminal';
import { closeImportantMessage, expect, test } from '../test-support/wallet';

const RSBUILD_CONFIG = `import { remotePreset } from 'bananas/build';
import declaration from './remote.config';

export default remotePreset(declaration);
`;

const MIGRATION = "insert into game.fruit_shop_players (account) values ('alice');";
const STEP = `import { defineStep } from 'bananas/server';

export default defineStep({
  run: async ({ db }) => void (await db.query('update game.fruit_shop_players set cheers = 7')),
});
`;

test.describe.configure({ timeout: 900_000 });

let scratch: string;
let tarball: string;

test.beforeAll(async () => {
  test.setTimeout(900_000);
  scratch = await mkdtemp(join(tmpdir(), 'bananas-install-'));
  tarball = await copyTarballTo(scratch);
});

test.afterAll(() => rm(scratch, { recursive: true }));

async function installInEmptyFolder(source: string) {
  const folder = join(await mkdtemp(join(scratch, 'project-')), 'empty folder');
  await mkdir(folder);
  await run(folder, 'npm', 'install', '--prefix', '.', source);
  return folder;
}

async function packageSourceOf(project: string) {
  return JSON.parse(await readFile(join(project, 'package.json'), 'utf8')).dependencies.bananas;
}

// npm packs its clone and installs that, so this shows what the tarball holds too.
test('installed from the git URL in an empty folder, it runs the whole site', async ({
  page,
  ownSandbox,
  wallet,
}) => {
  const folder = await installInEmptyFolder(`git+${pathToFileURL(WORKSPACE_DIR).href}`);
  await whileServing(folder, ['npx', 'bananas', 'start'], async (url) => {
    await page.goto(`${url}/sandbox`);
    await expect(page.getByText('topbanana').first()).toBeVisible();

    await page.goto(`${url}/stake-banana-land`);
    await wallet.connect('wcw', 'peel.wam');
    await claimDemoStakes(page);
  });

  await test.step("the package's dev panel runs against another site's backend", async () => {
    const { url } = await ownSandbox();
    const command = ['npx', 'bananas', 'dev', 'dev-panel', '--against', url];
    await whileServing(folder, command, async (local) => {
      await page.goto(`${local}/dev`);
      await expect(page.getByRole('complementary', { name: 'Site in use' })).toContainText(url);
      await page.getByLabel('Email').fill(DEVELOPER.email);
      await page.getByLabel('Password').fill(DEVELOPER.password);
      const answered = page.waitForResponse(
        (reply) => reply.url().startsWith(`${url}/functions/v1/admin`) && reply.ok(),
      );
      await page.getByRole('button', { name: 'Sign In' }).click();
      await answered;
      await expectAccessible(page, 'aside');
    });
  });

  await run(folder, 'npx', 'bananas', 'new', 'quests');
  expect(await packageSourceOf(join(folder, 'quests'))).toMatch(/^git\+file:.*#[0-9a-f]{40}$/);
  for (const [command, refusal] of [
    ['new quests', 'already exists'],
    ['new stake', 'taken'],
    ['dev', 'has no remote.config.ts'],
    ['build shell', 'Clone the repository'],
  ]) {
    await expect(run(folder, 'npx', 'bananas', ...command.split(' '))).rejects.toThrow(refusal);
  }
});

test('a feature in another repository is made, tested, hot reloaded, built and published', async ({
  page,
  ownSandbox,
}) => {
  const outer = await installInEmptyFolder(tarball);
  await run(outer, 'npx', 'bananas', 'new', 'fruit-shop');
  const project = join(outer, 'fruit-shop');
  expect(await packageSourceOf(project)).toMatch(/^file:(\.\.\/){3}bananas-.*\.tgz$/);
  // Or the project could lean on packages that only the outer one has.
  await rm(join(outer, 'node_modules'), { recursive: true });
  await run(project, 'npm', 'install');
  expect(await run(project, 'npm', 'test')).toMatch(/3 passed/);

  await whileServing(project, ['npm', 'run', 'dev'], async (url, server) => {
    await page.goto(url);
    await closeImportantMessage(page);
    await expect(page.locator('#gallery').getByRole('heading').first()).toBeVisible();
    await page.getByRole('link', { name: 'Open Fruit Shop' }).click();
    await expectHotReload(page, project);

    await test.step('its migrations, functions and steps run, and reload', async () => {
      const call = async () => {
        const body = JSON.stringify({ action: 'read', account: 'alice' });
        return (await fetch(`${url}/functions/v1/fruit-shop`, { method: 'POST', body })).json();
      };
      expect(await call()).toEqual([]);
      await writeFile(join(project, 'server/migrations/29990101000000_alice.sql'), MIGRATION);
      await server.printed(/(Ran .*alice\.sql)/);
      await mkdir(join(project, 'server/steps'));
      await writeFile(join(project, 'server/steps/cheer.ts'), STEP);
      await expect.poll(call, { timeout: 60_000 }).toEqual([{ account: 'alice', cheers: 7 }]);
    });
  });

  const { url, siteDir } = await ownSandbox();
  const publish = () =>
    run(project, 'npx', 'bananas', 'publish', 'fruit-shop', '--from', 'dist', '--to', siteDir);
  await run(project, 'npm', 'run', 'build');
  await publish();
  await page.goto(`${url}/fruit-shop`);
  await expect(page.getByText('Goodbye, visitor!')).toBeVisible();

  await test.step("it is hot reloaded against a running site, among that site's remotes", async () => {
    await editFile(join(project, 'src/main-page.tsx'), 'Goodbye', 'Hello');
    await whileServing(project, ['npx', 'bananas', 'dev', '--against', url], async (local) => {
      await page.goto(`${local}/scanner`);
      await expect(page.getByRole('complementary', { name: 'Site in use' })).toContainText(url);
      await expect(page.getByRole('button', { name: /Scan/ }).first()).toBeVisible();
      await page.getByRole('banner').getByRole('link', { name: 'Fruit Shop' }).click();
      await expectHotReload(page, project);
    });
  });

  await test.step("its tests refuse SQL on the platform's tables", async () => {
    await editFile(join(project, 'server/steps/cheer.ts'), 'fruit_shop_players', 'orders');
    await expect(run(project, 'npm', 'test')).rejects.toThrow('uses game.orders');
  });

  await test.step("the preset builds it under the project's own Rsbuild configuration", async () => {
    await editFile(join(project, 'src/main-page.tsx'), 'Goodbye', 'Welcome');
    await writeFile(join(project, 'rsbuild.config.ts'), RSBUILD_CONFIG);
    await run(project, 'npx', '--no', 'rsbuild', 'build');
    await publish();
    await page.goto(`${url}/fruit-shop`);
    await expect(page.getByText('Welcome, visitor!')).toBeVisible();
  });

  await test.step("the host's types are checked", async () => {
    await editFile(join(project, 'src/main-page.tsx'), '{ account, ', '{ account, colour, ');
    await expect(run(project, 'npm', 'test')).rejects.toThrow("Property 'colour' does not exist");
  });
});

test('the leaderboard example is built from the package, published and opened', async ({
  page,
  ownSandbox,
}) => {
  const project = join(scratch, 'leaderboard');
  await copyExample('leaderboard', project);
  await run(project, 'npm', 'install', tarball);
  await run(project, 'npm', 'test');
  await run(project, 'npm', 'run', 'build');
  const { url, siteDir } = await ownSandbox({ seed: true });
  await run(project, 'npx', 'bananas', 'publish', 'leaderboard', '--from', 'dist', '--to', siteDir);

  await page.goto(`${url}/scanner`);
  await page.getByRole('banner').getByRole('link', { name: 'Leaderboard' }).click();
  const rows = page.getByRole('table', { name: 'Top collectors' }).getByRole('row');
  await expect(rows).toContainText(['Rank', /^1peel\.wam[1-9]/, /^1topbanana[1-9]/]);
  await expectAccessible(page);

  const chunk = page.waitForRequest(/\/leaderboard\/.*\.js$/);
  await page.getByRole('link', { name: 'topbanana' }).click();
  await chunk;
  await expect(page).toHaveURL(`${url}/leaderboard/topbanana`);
  await expect(page.getByRole('list', { name: 'Staked NFTs by rarity' })).toContainText('Rare1');
  await expect(page.getByText('25,000')).toBeVisible();
  await expectAccessible(page);
});
