import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { migrate } from '@bananas/backend/database/migrate';
import { remoteNames, WORKSPACE_DIR } from '@bananas/build/apps';
import { findMigrations } from '@bananas/build/server-files';
import { toEnvLines } from '@bananas/cli/launch/game-folder';
import { readSite } from '@bananas/cli/site/read-site';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { makeReleasedSite } from '@bananas/cli/test-support/test-site';
import { expect, test } from '../test-support/fixtures';
import { startHostedSupabase } from '../test-support/peers/hosted-supabase';

const BIN = join(WORKSPACE_DIR, 'tooling/cli/bin/bananas.js');
const isOfFormat1 = (migration: string) => basename(migration) < '20261225002000';

/** As the first format's manual had them made by hand. */
const VAULT_AND_SCHEDULE = `
  create extension pg_cron;
  select cron.schedule('bananas-worker', '* * * * *', 'select 1');
  select vault.create_secret('an earlier secret', 'worker_secret');`;

test("deploy upgrades a project and a site that were set up by hand, and keeps a team's remote", async ({
  ownSandbox,
}, info) => {
  test.setTimeout(600_000);
  const { config, backendEnv } = await ownSandbox();
  const supabase = await startHostedSupabase(info.outputPath('supabase'));
  try {
    const { db, url, connectionString, cliEnv } = supabase;
    await migrate(db, findMigrations().filter(isOfFormat1));
    await db.transaction((tx) => tx.script(VAULT_AND_SCHEDULE));
    const { to } = await makeReleasedSite(1, info.outputPath('live'));
    const files = {
      'config.json': JSON.stringify({ ...config, sandbox: false, backend: { url } }),
      'secrets.env': toEnvLines({ ...backendEnv, DATABASE_URL: connectionString }),
    };
    for (const [name, text] of Object.entries(files)) await writeFile(info.outputPath(name), text);

    const command = [BIN, 'deploy', info.outputDir, '--to', to];
    expect(await watch(spawn(process.execPath, command, { env: cliEnv })).ended).toEqual({
      code: 0,
      output: expect.stringContaining('No check failed'),
    });

    const applied = await db.query('select from supabase_migrations.schema_migrations');
    expect(applied).toHaveLength(findMigrations().length);
    expect(await db.query("select command from cron.job where jobname ~ 'worker'")).toEqual([
      { command: 'select game.call_worker()' },
    ]);
    expect(supabase.workerCalls.at(-1)?.status).toBe(200);
    const { remotes } = await readSite(to);
    expect(remotes.map(({ name }) => name).toSorted()).toEqual(
      ['market', ...remoteNames()].toSorted(),
    );
  } finally {
    await supabase.stop();
  }
});
