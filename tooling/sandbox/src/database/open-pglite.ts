import { COLUMN_PARSERS, type Database, type Queryable } from '@bananas/backend/database/database';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { servePglite } from './serve-pglite';

export interface ReachableDatabase extends Database {
  /** Where other processes reach it. */
  url: string;
}

function queriesOn(client: Pick<PGlite, 'query'>): Queryable {
  return {
    query: async <Row>(text: string, params: readonly unknown[] = []) =>
      (await client.query<Row>(text, [...params])).rows,
  };
}

function toDatabase(pglite: PGlite): Database {
  return {
    ...queriesOn(pglite),
    transaction: (work) =>
      pglite.transaction((tx) => work({ ...queriesOn(tx), script: (text) => tx.exec(text) })),
    close: () => pglite.close(),
  };
}

/** Postgres inside this process: in memory, or in `dataDir`, which it does not lock. */
export async function openPglite(options: PGliteOptions = {}): Promise<Database> {
  return toDatabase(await PGlite.create({ ...options, parsers: COLUMN_PARSERS }));
}

/** The same, also served on a free loopback port. */
export async function openServedPglite(
  options: PGliteOptions,
  password: string,
): Promise<ReachableDatabase> {
  const pglite = await PGlite.create({ ...options, parsers: COLUMN_PARSERS });
  const server = await servePglite(pglite, password);
  const close = (): Promise<void> => server.close().then(() => pglite.close());
  return { ...toDatabase(pglite), url: server.url, close };
}
