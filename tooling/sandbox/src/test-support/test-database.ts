import { openPglite } from '../database/open-pglite';

import type { Database } from '@bananas/backend/database/database';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { resetSchema } from './reset-schema';
import { createScratchDatabase } from './scratch-database';

export const HAS_POSTGRES = Boolean(process.env.TEST_DATABASE_URL);

async function openScratch(): Promise<Database> {
  return openPostgres((await createScratchDatabase()).url, 50);
}

/** One more database, not yet migrated, for a test that needs two. The test closes it. */
export function openTestDatabase(): Promise<Database> {
  return HAS_POSTGRES ? openScratch() : openPglite();
}

let shared: Promise<Database> | undefined;

/** Real Postgres where there is one, else PGlite. A worker's tests share it, and each call empties it. */
export async function emptyDatabase() {
  const db = await (shared ??= openTestDatabase());
  await resetSchema(db);
  return db;
}
