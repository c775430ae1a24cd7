import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Database } from './database';

export const MIGRATIONS_DIR = fileURLToPath(new URL('../../supabase/migrations', import.meta.url));

/** Applies the migrations that are missing, recorded where the Supabase CLI records its own. */
export async function migrate(db: Database, directory: string = MIGRATIONS_DIR): Promise<void> {
  const files = (await readdir(directory)).filter((file) => file.endsWith('.sql')).toSorted();
  await db.transaction(async (tx) => {
    await tx.script(`
      select pg_advisory_xact_lock(hashtext('migrate'));
      create schema if not exists supabase_migrations;
      create table if not exists supabase_migrations.schema_migrations (
        version text primary key, statements text[], name text
      )`);
    for (const file of files) {
      const [version, ...words] = file.replace(/\.sql$/, '').split('_');
      const added = await tx.query(
        `insert into supabase_migrations.schema_migrations (version, name) values ($1, $2)
         on conflict do nothing returning version`,
        [version, words.join('_')],
      );
      if (added.length > 0) await tx.script(await readFile(join(directory, file), 'utf8'));
    }
  });
}
