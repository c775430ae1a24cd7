import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { findMigrations } from '@bananas/build/server-files';
import type { Database } from '@bananas/backend/database/database';
import { migrate } from '@bananas/backend/database/migrate';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { FUNCTION_TIMEOUTS } from '@bananas/backend/database/timeouts';
import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import { openServedPglite, type ReachableDatabase } from '../database/open-pglite';
import type { StateFolder } from './state-folder';

/** The migrated database that belongs with the chain in the state folder. */
export async function openDatabase(
  state: StateFolder,
  url: string | undefined,
): Promise<ReachableDatabase> {
  const db = url ? await reachServer(url) : await openEmbedded(state);
  try {
    await checkPairing(db, state);
    await migrate(db, findMigrations());
    return db;
  } catch (error) {
    await db.close();
    throw error;
  }
}

async function reachServer(url: string): Promise<ReachableDatabase> {
  const db = openPostgres(url, 10, FUNCTION_TIMEOUTS);
  try {
    await db.query('select 1');
    return { ...db, url };
  } catch (cause) {
    await db.close();
    const reason = errorMessage(cause, errorCode(cause));
    throw new CodedError('no_database', `DATABASE_URL cannot be used: ${reason}`, { cause });
  }
}

async function openEmbedded(state: StateFolder): Promise<ReachableDatabase> {
  const dataDir = join(state.dir, 'database');
  // A first start that was killed may have left half a database, which Postgres cannot open.
  if (state.isNew) await rm(dataDir, { recursive: true, force: true });
  else if (!existsSync(dataDir)) throw mismatch(state);
  return openServedPglite({ dataDir }, state.secret);
}

/** A ledger means nothing beside another chain, and a live game's must never get demo stakes. */
async function checkPairing(db: Database, state: StateFolder): Promise<void> {
  const schemas = await db.query<{ name: string }>('select nspname as name from pg_namespace');
  const has = (schema: string): boolean => schemas.some(({ name }) => name === schema);

  if (state.isNew && !has('sandbox') && !has('game')) {
    await db.transaction(async (tx) => {
      await tx.script('create schema sandbox; create table sandbox.folder (secret text)');
      await tx.query('insert into sandbox.folder values ($1)', [state.secret]);
    });
    return;
  }
  const paired = has('sandbox')
    ? await db.query('select from sandbox.folder where secret = $1', [state.secret])
    : [];
  if (paired.length === 0) throw mismatch(state);
}

function mismatch({ dir }: StateFolder): CodedError {
  return new CodedError(
    'database_mismatch',
    `The chain in ${dir} does not belong with this database. Use the DATABASE_URL and ` +
      'SANDBOX_DIR of their first start, or begin again with a new folder and an empty database.',
  );
}
