// Needs Postgres with pg_cron, openssl, Deno, the Supabase CLI and the npm registry.
import { spawn } from 'node:child_process';
import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSecretsFile } from '@bananas/cli/read-secrets';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { LAND_SCHEMA } from '@bananas/domain/nfts/templates';
import { signIn } from '@bananas/sandbox/demo/sign-in';
import { action, mint } from '@bananas/sandbox/world/game-actions';
import { expect, test as base } from '../test-support/fixtures';
import { copyTarballTo } from '../test-support/packed-package';
import { startHostedSupabase } from '../test-support/peers/hosted-supabase';
import { run } from '../test-support/terminal';

const [COLLECTION, TOKEN, TREASURY] = ['launchbanana', 'launchtoken', 'launchvault'];

const test = base.extend({
  /** An empty folder with only the package installed, and a new Supabase project. */
  async owner({}, provide) {
    const scratch = await mkdtemp(join(tmpdir(), 'bananas-launch-'));
    const folder = join(scratch, 'game');
    await mkdir(folder);
    await run(folder, 'npm', 'install', '--prefix', '.', await copyTarballTo(scratch));
    const supabase = await startHostedSupabase(join(scratch, 'supabase'));
    const bin = join(folder, 'node_modules/.bin/bananas');
    const start = (...args: string[]) =>
      watch(spawn(bin, args, { cwd: folder, env: supabase.cliEnv }));
    await provide({ folder, supabase, start });
    await supabase.stop();
    await rm(scratch, { recursive: true });
  },
});

test('from an empty folder, init and deploy lead to a first withdrawal', async ({
  owner: { folder, supabase, start },
  ownSandbox,
  page,
}) => {
  test.setTimeout(900_000);
  const sandbox = await ownSandbox();
  const secretsFile = join(folder, 'secrets.env');
  const readConfig = async () => JSON.parse(await readFile(join(folder, 'config.json'), 'utf8'));

  await test.step("init has the owner's wallet create the token, templates and permission", async () => {
    for (const name of [TOKEN, TREASURY]) await sandbox.createAccount({ name });
    const flags = Object.entries({
      network: sandbox.url,
      collection: COLLECTION,
      'token-contract': TOKEN,
      treasury: TREASURY,
      'site-url': sandbox.url,
      'ipfs-gateway': sandbox.url,
      email: 'owner@bananas.example',
      'database-url': supabase.connectionString,
      'supabase-url': supabase.url,
    });
    const init = start('init', ...flags.map(([name, value]) => `--${name}=${value}`));
    for (const purpose of [
      'Put a token',
      'Create BANANAS',
      'Issue',
      'Create the coll',
      'Let the hot',
    ]) {
      await page.goto(await init.printed(new RegExp(`: ${purpose}[^]*?Or open (\\S+)\\n`)));
      await page.getByRole('link', { name: 'Open it in the wallet' }).click();
      await page.getByRole('button', { name: 'Approve' }).click();
    }
    expect(await init.ended).toEqual({ code: 0, output: expect.stringContaining('are ready') });
    expect((await stat(secretsFile)).mode & 0o777).toBe(0o600);
  });
  const secrets = await readSecretsFile(secretsFile);

  async function deploy(...flags: string[]) {
    const { code, output } = await start('deploy', ...flags).ended;
    for (const name of ['HOT_KEY', 'WORKER_SECRET', 'DEVELOPER_PASSWORD', 'DATABASE_URL']) {
      expect(output).not.toContain(secrets[name]);
    }
    return { code, output };
  }
  const failedAt = (step: number) => ({
    code: 1,
    output: expect.stringMatching(`Step ${step} .* failed`),
  });

  await test.step('a dry run changes nothing', async () => {
    const before = [await readdir(folder), await readConfig()];
    expect(await deploy('--dry-run')).toEqual({
      code: 0,
      output: expect.stringMatching(/Would apply \d+_ledger.sql[^]*Nothing was changed/),
    });
    expect([await readdir(folder), await readConfig()]).toEqual(before);
    expect(await supabase.db.query("select from pg_namespace where nspname = 'game'")).toEqual([]);
    expect([supabase.secrets, supabase.deployed.size, supabase.users]).toEqual([{}, 0, []]);
  });

  await test.step('deploy fails at each step in turn, and each repeat gets further', async () => {
    const { db, faults } = supabase;
    // The logs bucket's migration is in the middle, and those before it must not stay.
    await db.query('alter table storage.buckets rename public to hidden');
    expect(await deploy()).toEqual(failedAt(1));
    expect(await db.query("select from pg_namespace where nspname = 'game'")).toEqual([]);
    await db.query('alter table storage.buckets rename hidden to public');
    faults.refuse = /^POST .*\/secrets/;
    expect(await deploy()).toEqual(failedAt(2));
    faults.refuse = /slug=staking/;
    expect(await deploy()).toEqual(failedAt(3));
    faults.refuse = /admin\/users/;
    await db.query('alter table game.features rename has_worker to hidden');
    expect(await deploy()).toEqual(failedAt(4));
    await db.query('alter table game.features rename hidden to has_worker');
    await db.query('alter function net.http_post rename to turned_off');
    expect(await deploy()).toEqual(failedAt(5));
    await db.query('alter function net.turned_off rename to http_post');
    expect(await deploy()).toEqual(failedAt(6));
    faults.refuse = /auth\/v1\/settings/;
    await writeFile(join(folder, 'site'), 'a file is in the way');
    expect(await deploy()).toEqual(failedAt(7));
    await rm(join(folder, 'site'));
    expect(await deploy()).toEqual(failedAt(8));
    faults.refuse = undefined;
    expect(await deploy()).toEqual({ code: 0, output: expect.stringContaining('No check failed') });
  });

  await test.step('a project whose game is on another chain is left alone', async () => {
    const before = { ...supabase.secrets, CHAIN_ID: 'f'.repeat(64) };
    Object.assign(supabase.secrets, before);
    expect(await deploy()).toEqual({ code: 1, output: expect.stringContaining('another chain') });
    expect(supabase.secrets).toEqual(before);
    supabase.secrets.CHAIN_ID = secrets.CHAIN_ID;
  });

  await test.step('the project and the site have one of everything', async () => {
    expect(await supabase.db.query('select jobname from cron.job order by 1')).toEqual([
      { jobname: 'bananas-trim-run-log' },
      { jobname: 'bananas-worker' },
    ]);
    const { DEVELOPER_EMAIL: email, DEVELOPER_PASSWORD: password, ...rest } = secrets;
    expect(supabase.users).toEqual([{ email, password, email_confirm: true }]);
    expect(supabase.secrets).toEqual({ ...rest, DEVELOPER_EMAIL: email });
    const readSite = async (file: string) =>
      JSON.parse(await readFile(join(folder, 'site', file), 'utf8'));
    expect((await readSite('config.json')).backend).toEqual({
      url: supabase.url,
      publicKey: 'sb_publishable_hosted',
      region: 'us-east-1',
    });
    const { remotes } = await readSite('remotes.json');
    expect(remotes.map(({ name }) => name)).toContain('staking');
    expect((await readSite('releases.json')).releases).toHaveLength(remotes.length + 1);
  });

  await test.step("pg_cron calls the worker, in the database's region", async () => {
    const ran = "select from cron.job_run_details where status = 'succeeded' limit 1";
    await expect.poll(() => supabase.db.query(ran), { timeout: 90_000 }).toHaveLength(1);
    await supabase.runWorker();
    expect(supabase.workerCalls.at(-1)).toEqual({
      url: `${supabase.url}/functions/v1/worker?forceFunctionRegion=us-east-1`,
      status: 200,
    });
    expect(
      await supabase.db.query('select * from game.step_results where error is not null'),
    ).toEqual([]);
    expect(
      await supabase.db.query('select distinct feature from game.step_results order by 1'),
    ).toEqual([{ feature: 'platform' }, { feature: 'staking' }]);
  });

  await test.step('its job calls nothing while the worker rests, and calls it when work comes', async () => {
    const [{ command }] = await supabase.db.query(
      "select command from cron.job where jobname = 'bananas-worker'",
    );
    const calls = await supabase.db.transaction(async (tx) => {
      await tx.script(
        `savepoint trial; update game.features set due_at = now() + interval '1 minute'`,
      );
      const atRest = await tx.query(command);
      await tx.script(`insert into game.jobs (id, kind, account, amount, created_at, due_at)
        values (gen_random_uuid(), 'withdrawal', 'alice', 1, now(), now())`);
      const withWork = await tx.query(command);
      await tx.script('rollback to trial');
      return [atRest.length, withWork.length];
    });
    expect(calls).toEqual([0, 1]);
  });

  await test.step('a collector stakes, claims and withdraws', async () => {
    const { name, privateKey } = await sandbox.createAccount();
    const templateId = (await readConfig()).templates.land.mythic;
    const { account, data } = mint({ owner: name, schema: LAND_SCHEMA, templateId });
    const ours = { ...data, authorized_minter: TREASURY, collection_name: COLLECTION };
    sandbox.world.push([action(TREASURY, account, 'mintasset', ours)]);
    const { call } = await signIn({
      url: sandbox.url,
      account: name,
      keys: [privateKey],
      fetch: (url, init) =>
        fetch(url.replace(`${sandbox.url}/functions`, `${supabase.url}/functions`), init),
    });

    const nft_ids = await sandbox.assetsOf(name);
    const { results } = await call('staking', { action: 'stake', owner: name, nft_ids });
    const list = () => call('staking', { action: 'list', owner: name });
    await expect.poll(async () => (await list()).stakes[0].pending_tokens).toBeGreaterThan(0.02);
    await call('staking', { action: 'claim', stake_id: results[0].stake.id });
    await call('withdraw', { waxTo: name, amount: '0.02' });

    const request = { method: 'POST', body: JSON.stringify({ code: TOKEN, account: name }) };
    const balance = async () =>
      (await fetch(`${sandbox.url}/v1/chain/get_currency_balance`, request)).json();
    await expect.poll(balance).toEqual(['0.02000000 BANANAS']);
  });
});
