import { readFile } from 'node:fs/promises';
import { errorMessage } from '@bananas/domain/errors';
import type { Database, Queryable, Transaction } from './database';

export interface Migration {
  feature: string;
  /** Such as `20270131120000_scores`. */
  name: string;
  path: string;
  /** Its feature lives in another repository. */
  isOutside: boolean;
}

/** A migration that has run. Only one that this module ran, or has seen since, has a feature. */
export interface Applied {
  feature: string | null;
  version: string;
  words: string | null;
}

const LISTS = `
  set local statement_timeout = 0;
  set local lock_timeout = 0;
  -- A new table has no statistics, so Postgres may spend seconds compiling a query of no rows.
  set local jit = off;
  select pg_advisory_xact_lock(hashtext('migrate'));
  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations (
    version text primary key, statements text[], name text
  );
  create table if not exists supabase_migrations.bananas_migrations (
    feature text, version text, name text not null, primary key (feature, version)
  )`;

const versionOf = ({ name }: Migration): string => name.slice(0, 14);
const wordsOf = ({ name }: Migration): string => name.slice(15);

export async function hasTable(db: Queryable, name: string): Promise<boolean> {
  return (await db.query('select where to_regclass($1) is not null', [name])).length > 0;
}

/** From the Supabase CLI's one list, and from each feature's own. */
export async function readApplied(db: Queryable): Promise<Applied[]> {
  const read = async (list: string, feature: string): Promise<Applied[]> =>
    (await hasTable(db, list))
      ? db.query(`select ${feature} as feature, version, name as words from ${list}`)
      : [];
  return [
    ...(await read('supabase_migrations.schema_migrations', 'null')),
    ...(await read('supabase_migrations.bananas_migrations', 'feature')),
  ];
}

export function isRecordOf(migration: Migration, { feature, version, words }: Applied): boolean {
  if (version !== versionOf(migration)) return false;
  // Two teams may pick the same time.
  return feature ? feature === migration.feature : [null, wordsOf(migration)].includes(words);
}

export function findMissing(
  migrations: readonly Migration[],
  applied: readonly Applied[],
): Migration[] {
  return migrations.filter((each) => !applied.some((record) => isRecordOf(each, record)));
}

/**
 * Runs the migrations that are missing, and gives them. Those of this repository are also noted for
 * the Supabase CLI, which refuses a list that has any which it cannot find.
 */
export async function applyMigrations(
  tx: Transaction,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  await tx.script(LISTS);
  const missing = findMissing(migrations, await readApplied(tx));
  for (const { name, path } of missing) {
    await tx.script(await readFile(path, 'utf8')).catch((error: unknown) => {
      throw new Error(`${name}.sql: ${errorMessage(error)}`, { cause: error });
    });
  }
  await tx.query(
    `with given as (
       select * from unnest($1::text[], $2::text[], $3::text[], $4::boolean[])
         as given (feature, version, name, is_outside)
     ), own as (
       insert into supabase_migrations.bananas_migrations
       select feature, version, name from given on conflict do nothing
     )
     insert into supabase_migrations.schema_migrations (version, name)
     select version, name from given where not is_outside on conflict do nothing`,
    [
      migrations.map(({ feature }) => feature),
      migrations.map(versionOf),
      migrations.map(wordsOf),
      migrations.map(({ isOutside }) => isOutside),
    ],
  );
  return missing;
}

/** All of them run, or none. */
export async function migrate(db: Database, migrations: readonly Migration[]): Promise<void> {
  await db.transaction((tx) => applyMigrations(tx, migrations));
}
