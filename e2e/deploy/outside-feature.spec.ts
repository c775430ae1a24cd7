// Needs Postgres with pg_cron, openssl, Deno, the Supabase CLI, nginx and the npm registry.
import { spawn } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toEnvLines } from '@bananas/cli/launch/game-folder';
import { readSite } from '@bananas/cli/site/read-site';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { expectAccessible } from '../test-support/accessibility';
import { editFile } from '../test-support/edit-file';
import { freePort } from '../test-support/free-port';
import { startNginx } from '../test-support/hosts/nginx';
import { copyExample, copyTarballTo } from '../test-support/packed-package';
import { startHostedSupabase } from '../test-support/peers/hosted-supabase';
import { run } from '../test-support/terminal';
import { expect, test as base } from '../test-support/wallet';

const PACK = 898447;
const SPARE_FUNCTION = 'export default async () => Response.json({});';

const test = base.extend({
  /** The owner's empty folder and the team's copy of the example, each with the package installed. */
  async folders({}, provide) {
    const scratch = await mkdtemp(join(tmpdir(), 'bananas-packs-'));
    const [game, team] = [join(scratch, 'game'), join(scratch, 'packs')];
    await mkdir(game);
    await copyExample('packs', team);
    const tarball = await copyTarballTo(scratch);
    for (const folder of [game, team])
      await run(folder, 'npm', 'install', '--prefix', '.', tarball);
    const supabase = await startHostedSupabase(join(scratch, 'supabase'));
    await provide({ game, team, supabase });
    await supabase.stop();
    await rm(scratch, { recursive: true });
  },
});

test('a team ships packs from its own repository, and no deploy undoes another', async ({
  folders: { game, team, supabase },
  ownSandbox,
  page,
  wallet,
}, info) => {
  test.setTimeout(900_000);
  const sandbox = await ownSandbox();
  const { db } = supabase;
  const [site, port] = [join(game, 'site'), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const config = {
    ...sandbox.config,
    sandbox: false,
    remotesUrl: undefined,
    backend: { url: supabase.url },
  };
  const secrets = {
    ...sandbox.backendEnv,
    SITE_ORIGIN: url,
    DATABASE_URL: supabase.connectionString,
  };
  await writeFile(join(game, 'config.json'), JSON.stringify(config));
  await writeFile(join(game, 'secrets.env'), toEnvLines(secrets));

  const bananas = (cwd: string, args: string[], own = {}) => {
    const env = { ...supabase.cliEnv, ...own };
    return watch(spawn(join(cwd, 'node_modules/.bin/bananas'), args, { cwd, env })).ended;
  };
  const asOwner = (...args: string[]) => bananas(game, args);
  const teamDeploys = () =>
    bananas(team, ['deploy', '--to', site], { DATABASE_URL: supabase.connectionString });
  const says = (code: number, text: RegExp) => ({ code, output: expect.stringMatching(text) });

  await test.step('the owner deploys, and the team tests and deploys', async () => {
    expect(await asOwner('deploy')).toEqual(says(0, /No check failed/));
    expect(await run(team, 'npm', 'test')).toMatch(/2 passed/);

    await editFile(join(team, 'remote.config.ts'), '^2.0.0', '^3.0.0');
    expect(await teamDeploys()).toEqual(
      says(1, /platform \^3\.0\.0, and the game has 2\.[^]*Nothing was changed/),
    );
    await editFile(join(team, 'remote.config.ts'), '^3.0.0', '^2.0.0');

    await writeFile(join(team, 'server/functions/pack-notes.ts'), SPARE_FUNCTION);
    const changed: string[] = [];
    supabase.faults.onRequest = (address) =>
      changed.push(...(address.match(/slug=.*|secrets/) ?? []));
    expect(await teamDeploys()).toEqual(
      says(0, /Applied 1[^]*Resumed packs[^]*packs 1\.0\.0 \S+ is live/),
    );
    expect(changed.map((each) => each.replace(/&.*/, '')).toSorted()).toEqual([
      'slug=pack-notes',
      'slug=packs',
    ]);
  });

  await mkdir(info.outputPath('host'));
  const stopHost = await startNginx({ siteDir: site, scratch: info.outputPath('host'), port });
  await test
    .step('a collector sees the odds, opens a pack and verifies its draws', async () => {
      const { name, assetIds } = await sandbox.createAccount({
        cloudWallet: true,
        assets: [{ template_id: PACK, count: 3 }],
      });
      await page.goto(`${url}/packs`);
      await expect(page.getByText('70%')).toBeVisible();
      await wallet.connect('wcw', name);
      const buttons = page.getByRole('button', { name: 'Burn to open' });
      await buttons.first().click();
      await expect(buttons).toHaveCount(2);
      await expect
        .poll(() => supabase.runWorker().then(() => sandbox.assetsOf(name)), { timeout: 120_000 })
        .toHaveLength(5);
      expect(await sandbox.assetsOf(name)).not.toContain(assetIds[2]);
      await expect(page.getByText(/^\w+ Banana$/)).toHaveCount(3);
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Verify' }).click();
      await expect(page.getByRole('dialog')).toContainText(
        /Verified.*Roll \d+.*Roll \d+.*Roll \d+/,
      );
    })
    .finally(stopHost);

  await test.step('the owner removes a remote, rotates a secret and deploys again', async () => {
    await asOwner('remove', 'roulette', '--to', site);
    const [before, rules] = [await readSite(site), await readFile(join(site, '_headers'), 'utf8')];
    const WALLET_TOKEN_SECRET = 'a new secret, which is long enough too';
    await writeFile(join(game, 'secrets.env'), toEnvLines({ ...secrets, WALLET_TOKEN_SECRET }));
    expect(await asOwner('deploy')).toEqual(says(0, /Kept roulette as it is: it was removed/));
    expect(supabase.secrets).toMatchObject({ WALLET_TOKEN_SECRET });
    expect([await readSite(site), await readFile(join(site, '_headers'), 'utf8')]).toEqual([
      before,
      rules,
    ]);
    expect([...supabase.deployed.keys()]).toContain('packs');
  });

  await test.step('the team adds a migration and drops a function, and cannot go back', async () => {
    const migration = join(team, 'server/migrations/20270201000000_more_draws.sql');
    await writeFile(migration, 'update game.pack_kinds set draws = 4;');
    await rm(join(team, 'server/functions/pack-notes.ts'));
    expect(await teamDeploys()).toEqual(
      says(0, /finished: packs\.[^]*Deleted pack-notes[^]*Resumed packs\./),
    );
    expect(await db.query('select draws from game.pack_kinds')).toEqual([{ draws: 4 }]);
    expect([...supabase.deployed.keys()]).not.toContain('pack-notes');
    await rm(migration);
    expect(await teamDeploys()).toEqual(
      says(1, /downgrade: packs has had 20270201000000_more_draws/),
    );
  });

  await test.step('the audit agrees', async () => {
    const pending = "select from game.jobs where state = 'pending'";
    await expect.poll(() => supabase.runWorker().then(() => db.query(pending))).toEqual([]);
    expect(await asOwner('audit', '--secrets', 'secrets.env')).toEqual(says(0, /agree/));
  });
});
