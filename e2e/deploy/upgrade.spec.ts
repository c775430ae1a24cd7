// Needs Postgres with pg_cron, openssl, Deno and the Supabase CLI.
import { spawn } from 'node:child_process';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hostVersion, remoteNames, WORKSPACE_DIR } from '@bananas/build/apps';
import { findMigrations } from '@bananas/build/server-files';
import { toEnvLines } from '@bananas/cli/launch/game-folder';
import { readSite } from '@bananas/cli/site/read-site';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { makeReleasedSite } from '@bananas/cli/test-support/test-site';
import { bananas } from '@bananas/domain/money/amount';
import { art } from '@bananas/sandbox/art/art';
import { backendSettings } from '@bananas/sandbox/server/backend-settings';
import { listen } from '@bananas/sandbox/server/listen';
import { sandboxConfig } from '@bananas/sandbox/server/sandbox-config';
import { PROFILES } from '@bananas/sandbox/timing/profiles';
import { createWorld } from '@bananas/sandbox/world/world';
import { expect, test } from '@playwright/test';
import { Hono } from 'hono';
import { startHostedSupabase } from '../test-support/peers/hosted-supabase';

const BIN = join(WORKSPACE_DIR, 'tooling/cli/bin/bananas.js');
const DIE_AT_WRITE = join(WORKSPACE_DIR, 'tooling/cli/src/test-support/die-at-write.js');
/** Some minutes after either fixture was made. */
const NOW = Date.parse('2030-01-01T00:10:00Z');

/** As the first format's manual had them made by hand. */
const VAULT_AND_SCHEDULE = `
  create extension pg_cron;
  select cron.schedule('bananas-worker', '* * * * *', 'select 1');
  select vault.create_secret('an earlier secret', 'worker_secret');`;

/** A project, chain and site as a released format left them, with work in every state. */
async function openReleasedGame(format: 1 | 2, dir: string) {
  const fixture = join(WORKSPACE_DIR, `tooling/simulation/src/format-${format}-in-flight`);
  const ahead = NOW - Date.now();
  const moveClock = `{const{now}=Date;Date.now=()=>now()+${ahead}}`;
  const supabase = await startHostedSupabase(join(dir, 'supabase'), moveClock);
  const dump = await readFile(join(fixture, 'database.sql'), 'utf8');
  await supabase.db.transaction((tx) => tx.script(`${VAULT_AND_SCHEDULE}; ${dump}; reset all`));

  await cp(join(fixture, 'journal.jsonl'), join(dir, 'chain/journal.jsonl'));
  const hosts = await listen(0, 'the chain');
  const { url } = hosts;
  const profile = { ...PROFILES.quick, finalityBlocks: 6, drawDistance: 24 };
  const world = createWorld({
    url,
    stateDir: join(dir, 'chain'),
    realClock: () => Date.now() + ahead,
    profile,
  });
  hosts.serve(new Hono().route('/', art).all('*', (c) => world.fetch(c.req.raw)));

  const { to } = await makeReleasedSite(format, join(dir, 'live'));
  const config = sandboxConfig({
    world,
    url,
    remotesUrl: url,
    wallets: { anchorRelay: url, cloudWallet: url },
  });
  const settings = { ...backendSettings(world, url, 'x'.repeat(32)), HEALTH_CHECK_SECONDS: '5' };
  const files = {
    'config.json': JSON.stringify({ ...config, sandbox: false, backend: { url: supabase.url } }),
    'secrets.env': toEnvLines({ ...settings, DATABASE_URL: supabase.connectionString }),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(dir, name), text);

  function start(args: string[], env = {}) {
    const imports = [`data:text/javascript,${moveClock}`, DIE_AT_WRITE].map(
      (each) => `--import=${each}`,
    );
    return watch(
      spawn(process.execPath, [...imports, BIN, ...args], {
        cwd: dir,
        env: { ...supabase.cliEnv, ...env },
      }),
    );
  }
  const deploy = (env = {}) => start(['deploy', '--to', to], env);
  const stop = () => Promise.all([supabase.stop(), hosts.close()]);
  return { supabase, world, to, start, deploy, stop };
}

type Game = Awaited<ReturnType<typeof openReleasedGame>>;

async function paused({ supabase }: Game) {
  const rows = await supabase.db.query(
    `select name from game.features where paused
     union select 'withdrawals' from game.controls where withdrawals_paused
     union select 'mints' from game.controls where mints_paused order by 1`,
  );
  return rows.map(({ name }) => name);
}

async function killAtEachStep(game: Game) {
  const { db, faults } = game.supabase;
  await db.transaction(async (tx) => {
    await tx.script('lock game.health');
    const run = game.deploy();
    const waiting = "select from pg_stat_activity where wait_event_type = 'Lock'";
    await expect.poll(() => db.query(waiting), { timeout: 120_000 }).toHaveLength(1);
    await run.stop('SIGKILL');
  });
  expect(await db.query("select where to_regclass('game.features') is not null")).toEqual([]);

  for (const moment of [/^POST .*\/secrets/, /slug=staking/, /functions\/v1\/withdraw/]) {
    const run = game.deploy();
    faults.onRequest = (url, method) => moment.test(`${method} ${url}`) && void run.stop('SIGKILL');
    expect(await run.ended).toEqual({
      code: null,
      output: expect.stringContaining('What 2.0.0 changes'),
    });
    expect(await paused(game)).toEqual(
      expect.arrayContaining(['breeding', 'mints', 'withdrawals']),
    );
  }
  faults.onRequest = undefined;
  // The new shell has been chosen, and is not yet noted as live.
  expect((await game.deploy({ DIE_AT_WRITE: '/live/shell.json' }).ended).code).toBeNull();
}

for (const format of [1, 2] as const) {
  test(`deploy upgrades a game of format ${format}, whose work in flight ends rightly`, async ({}, info) => {
    test.setTimeout(900_000);
    const game = await openReleasedGame(format, info.outputPath());
    const { supabase, world } = game;
    const { db } = supabase;
    try {
      await db.query('update game.controls set staking_paused = true');
      // As a team's `supabase db push` leaves it.
      await db.query(
        "insert into supabase_migrations.schema_migrations (version, name) values ('20261227000000', 'scores')",
      );
      if (format === 2) await killAtEachStep(game);
      const { output } = await game.deploy().ended;
      expect(output).toContain('[8/8] Checks');
      expect(output.includes('What 2.0.0 changes')).toBe(format === 1);
      expect(await paused(game), "the operator's own pause").toEqual(['staking']);

      const unfinished = `select account from game.jobs where state = 'pending'
        union all select account from game.orders where state in ('paying', 'paid') and prizes <> '[]'`;
      await expect
        .poll(() => supabase.runWorker().then(() => db.query(unfinished)), { timeout: 240_000 })
        .toEqual([]);
      for (const name of 'wdone wsent wreplylost wdropped wexpired wunsigned wunsent'.split(' ')) {
        expect(world.balanceOf(name), name).toBe(bananas(60));
      }
      for (const name of 'odrawing opaying oreplylost omintlost omintrefused'.split(' ')) {
        expect(world.assetsOf(name), name).toHaveLength(4);
      }
      expect(await game.start(['audit', '--secrets', 'secrets.env']).ended).toMatchObject({
        code: 0,
      });
      const roulette = ['deploy', join(WORKSPACE_DIR, 'remotes/roulette'), '--to', game.to];
      expect(await game.start([...roulette, '--secrets', 'secrets.env']).ended).toEqual({
        code: 0,
        output: expect.stringContaining('Deployed russian-roulette.'),
      });
      expect(await game.deploy().ended).toEqual({
        code: 0,
        output: expect.stringMatching(/Kept roulette as its team[^]*up to date[^]*No check failed/),
      });

      const applied = await db.query('select from supabase_migrations.schema_migrations');
      expect(applied).toHaveLength(findMigrations().length + 1);
      expect(await db.query("select command from cron.job where jobname ~ 'worker'")).toEqual([
        { command: 'select game.call_worker() where game.worker_is_due(now())' },
      ]);
      const { remotes, candidates, shell } = await readSite(game.to);
      expect(remotes.map(({ name }) => name).toSorted()).toEqual(
        ['market', ...remoteNames()].toSorted(),
      );
      expect([candidates.length, shell?.host]).toEqual([format - 1, hostVersion()]);
    } finally {
      await game.stop();
    }
  });
}
