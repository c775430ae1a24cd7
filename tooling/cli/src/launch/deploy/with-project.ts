import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Database } from '@bananas/backend/database/database';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import type { Env } from '@bananas/backend/deps/settings';
import * as v from 'valibot';
import { type ProjectDatabase, reachDatabase } from '../reach-database';
import { type ProjectState, readProjectState } from './project-state';
import { openSupabaseCli, type SupabaseCli } from './supabase-cli';

const NEVER_SHOWN = [
  'DATABASE_URL',
  'HOT_KEY',
  'WALLET_TOKEN_SECRET',
  'WORKER_SECRET',
  'ALERT_WEBHOOK_URL',
];

const Functions = v.nullable(v.array(v.object({ slug: v.string() })), []);
const LOCK = "hashtext('bananas deploy')";

export interface OpenProject {
  address: ProjectDatabase;
  db: Database;
  cli: SupabaseCli;
  /** A private temporary folder, for the functions' bundle. */
  workdir: string;
  /** As it was before this deployment. */
  state: ProjectState;
}

/** Gives `work` the Supabase project to itself. The lock ends with the connection, so also with a kill. */
export async function withProject(
  url: string,
  secrets: Env,
  work: (project: OpenProject) => Promise<void>,
): Promise<void> {
  const workdir = await mkdtemp(join(tmpdir(), 'bananas-deploy-'));
  // It holds secrets for a while, so it goes on Ctrl-C too.
  process.once('exit', () => rmSync(workdir, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

  const address = await reachDatabase(url, secrets);
  const hidden = NEVER_SHOWN.flatMap((name) => secrets[name] ?? []);
  const cli = await openSupabaseCli(workdir, address.projectRef, [...hidden, address.password]);
  const db = openPostgres(address.forMigrations, 2, undefined, address.tlsSettings);
  try {
    await db.transaction(async (lock) => {
      await lock.script(
        'set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0',
      );
      if ((await lock.query(`select where pg_try_advisory_xact_lock(${LOCK})`)).length === 0) {
        console.log('Waiting for another deployment to this project...');
        await lock.script(`select pg_advisory_xact_lock(${LOCK})`);
      }
      const functions = await cli.read(
        Functions,
        'functions',
        'list',
        `--remote=${address.projectRef}`,
      );
      const state = await readProjectState(
        db,
        functions.map(({ slug }) => slug),
      );
      await work({ address, db, cli, workdir, state });
    });
  } finally {
    await db.close();
  }
}
