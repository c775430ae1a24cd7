// Needs git and the npm registry.
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { editFile, expectHotReload } from '../test-support/edit-file';
import { claimDemoStakes } from '../test-support/staking-panel';
import { run, whileServing } from '../test-support/terminal';
import { closeImportantMessage, expect, test } from '../test-support/wallet';

const NAME = 'sample-feature';

const STOCK_FUNCTION = `export default async (_request, { db }) =>
  Response.json(await db.query('select fruit from game.sample_stock'));`;
const STOCK_MIGRATION = `create table game.sample_stock as select 'mango' as fruit;`;

/** The working tree as a repository of its own, with nothing left to commit. */
async function copyWorkspace() {
  const repo = await mkdtemp(join(tmpdir(), 'bananas-new-'));
  const listed = await run(WORKSPACE_DIR, 'git', 'ls-files', '-co', '--exclude-standard');
  for (const file of listed.split('\n').filter((each) => existsSync(join(WORKSPACE_DIR, each)))) {
    await cp(join(WORKSPACE_DIR, file), join(repo, file));
  }
  await run(repo, 'git', 'init');
  await run(repo, 'git', 'add', '--all');
  return repo;
}

test('a whole feature is added, and works, with only the lockfile changed outside its folder', async ({
  page,
  wallet,
  ownSandbox,
}) => {
  test.setTimeout(900_000);
  const repo = await copyWorkspace();
  const feature = join(repo, 'remotes', NAME);
  try {
    await run(repo, 'node', 'tooling/cli/bin/bananas.js', 'new', NAME);

    await test.step("the repository's checks and the feature's tests pass", async () => {
      await run(repo, 'npx', 'oxlint', '--type-aware', '--deny-warnings', feature);
      const server = await readFile(join(feature, `server/functions/${NAME}.ts`), 'utf8');
      expect(server.trimEnd().split('\n').length).toBeLessThan(40);
      for (const check of ['lint:unused', 'format:check', 'typecheck']) {
        await run(repo, 'npm', 'run', check);
      }
      expect(await run(feature, 'npm', 'test')).toMatch(/3 passed/);
    });

    await whileServing(repo, ['npm', 'run', 'dev', '--', NAME, '--only'], async (url, server) => {
      await test.step('its section, link, call, table, parameter and lazy chunk work', async () => {
        await page.goto(url);
        await closeImportantMessage(page);
        await expect(page.locator(`#${NAME}`)).toContainText('Open Sample Feature');
        await page.getByRole('banner').getByRole('link', { name: 'Sample Feature' }).click();
        await wallet.connect('wcw', 'peel.wam');
        await page.getByRole('button', { name: 'Check in' }).click();
        await expect(page.getByText('set aside for this have run out')).toBeVisible();
        const budget = ['tooling/cli/bin/bananas.js', 'budget', NAME, '1000'];
        expect(await run(repo, 'node', ...budget, '--secrets', '.sandbox/secrets.env')).toContain(
          'credited 0 of its budget of 1,000',
        );
        await page.getByRole('button', { name: 'Check in' }).click();
        await expect(page.getByText('10 BANANAS are in your off-chain balance')).toBeVisible();
        await page.getByRole('button', { name: 'Cheer' }).click();
        await expect(page.getByText('That was cheer number 1')).toBeVisible();
        await expectHotReload(page, feature);

        const chunk = page.waitForRequest(/bar-chart/);
        await page.getByRole('link', { name: 'See your cheers' }).click();
        await chunk;
        await expect(page).toHaveURL(`${url}/${NAME}/peel.wam`);
        await expect(page.getByRole('list', { name: 'Most cheers' })).toHaveText('peel.wam1');
      });

      const call = async (name: string) => {
        const body = JSON.stringify({ action: 'read', account: 'peel.wam' });
        return (await fetch(`${url}/functions/v1/${name}`, { method: 'POST', body })).json();
      };

      await test.step('an edited function, a new one and a new migration are loaded', async () => {
        await editFile(
          join(feature, `server/functions/${NAME}.ts`),
          'db.query(TOP,',
          "db.query('select $1::text as account, 42 as cheers',",
        );
        await expect.poll(() => call(NAME)).toMatchObject([{ cheers: 42 }]);
        await writeFile(join(feature, 'server/functions/sample-stock.ts'), STOCK_FUNCTION);
        await writeFile(
          join(feature, 'server/migrations/29990101000000_stock.sql'),
          STOCK_MIGRATION,
        );
        await expect.poll(() => call('sample-stock')).toEqual([{ fruit: 'mango' }]);
      });

      await test.step('a mistake is reported, and the last working code stays', async () => {
        const migration = join(feature, 'server/migrations/29990101000001_price.sql');
        await writeFile(migration, 'alter tabel game.sample_stock add price integer;');
        await server.printed(/(still runs: .*price\.sql: syntax error)/);
        await editFile(migration, 'tabel', 'table');
        await server.printed(/(Ran .*price\.sql)/);
        await editFile(migration, 'integer', 'bigint');
        await server.printed(/(price\.sql has already run)/);

        await editFile(join(feature, 'server/functions/sample-stock.ts'), '=>', '=> {');
        await server.printed(/(still runs: .*sample-stock\.ts)/);
        expect(await call('sample-stock')).toEqual([{ fruit: 'mango' }]);
      });
    });

    await test.step("it is hot reloaded against a second sandbox, on that one's backend", async () => {
      const { url } = await ownSandbox({ seed: true });
      await editFile(join(feature, 'src/main-page.tsx'), 'Goodbye', 'Hello');
      await whileServing(
        repo,
        ['npm', 'run', 'dev', '--', NAME, '--against', url],
        async (local) => {
          await page.goto(`${local}/stake-banana-land`);
          await expect(page.getByRole('complementary', { name: 'Site in use' })).toContainText(url);
          await wallet.connect('wcw', 'peel.wam');
          await claimDemoStakes(page);
          await page.getByRole('banner').getByRole('link', { name: 'Sample Feature' }).click();
          await expectHotReload(page, feature);
        },
      );
    });

    await run(feature, 'npm', 'run', 'build');
    expect(await run(repo, 'git', 'diff', '--name-only')).toBe('pnpm-lock.yaml');
    const added = await run(repo, 'git', 'ls-files', '-o', '--exclude-standard', '--directory');
    expect(added).toBe(`remotes/${NAME}/`);
  } finally {
    await rm(repo, { recursive: true });
  }
});
