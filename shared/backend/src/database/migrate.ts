import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Database } from './database';

/** Applies the migrations that are missing, recorded where the Supabase CLI records its own. */
export async function migrate(db: Database, files: readonly string[]): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.script(`
      set local statement_timeout = 0;
      set local lock_timeout = 0;
      -- A new table has no statistics, so Postgres may spend seconds compiling a query of no rows.
      set local jit = off;
      select pg_advisory_xact_lock(hashtext('migrate'));
      create schema if not exists supabase_migrations;
      create table if not exists supabase_migrations.schema_migrations (
        version text primary key, statements text[], name text
      )`);
    for (const file of files) {
      const [version, ...words] = basename(file, '.sql').split('_');
      const added = await tx.query(
        `insert into supabase_migrations.schema_migrations (version, name) values ($1, $2)
         on conflict do nothing returning version`,
        [version, words.join('_')],
      );
      if (added.length > 0) await tx.script(await readFile(file, 'utf8'));
    }
  });
}
