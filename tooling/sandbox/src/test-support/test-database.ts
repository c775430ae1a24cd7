import { openPglite } from '../database/open-pglite';
import { afterAll } from 'vitest';
import { findMigrations } from '@bananas/build/server-files';
import type { Database } from '@bananas/backend/database/database';
import { migrate } from '@bananas/backend/database/migrate';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { createScratchDatabase } from './scratch-database';

export const HAS_POSTGRES = Boolean(process.env.TEST_DATABASE_URL);

async function openScratch(): Promise<Database> {
  const { url, drop } = await createScratchDatabase();
  const db = openPostgres(url, 50);
  return { ...db, close: () => db.close().then(drop) };
}

let shared: Promise<Database> | undefined;
afterAll(async () => (await shared)?.close());

/** Real Postgres where there is one, else PGlite. A test file shares it, and each call empties it. */
export async function emptyDatabase() {
  const db = await (shared ??= HAS_POSTGRES ? openScratch() : openPglite());
  await db.transaction((tx) =>
    tx.script('drop schema if exists game, supabase_migrations cascade'),
  );
  await migrate(db, findMigrations());
  return db;
}
