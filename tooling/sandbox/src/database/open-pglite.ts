import { COLUMN_PARSERS, type Database, type Queryable } from '@bananas/backend/database/database';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';

function queriesOn(client: Pick<PGlite, 'query'>): Queryable {
  return {
    query: async <Row>(text: string, params: readonly unknown[] = []) =>
      (await client.query<Row>(text, [...params])).rows,
  };
}

/** Postgres inside this process: in memory, or in `dataDir`, which it does not lock. */
export async function openPglite(options: PGliteOptions = {}): Promise<Database> {
  const pglite = await PGlite.create({ ...options, parsers: COLUMN_PARSERS });
  return {
    ...queriesOn(pglite),
    transaction: (work) =>
      pglite.transaction((tx) => work({ ...queriesOn(tx), script: (text) => tx.exec(text) })),
    close: () => pglite.close(),
  };
}
