import { type Database, type Queryable, queryOne } from '@bananas/backend/database/database';

/** Of the game's tables, indexes and long values, whether from memory or from disk. */
async function pagesSoFar(tx: Queryable): Promise<number> {
  const { pages } = await queryOne<{ pages: number }>(
    tx,
    `select sum(pg_stat_get_xact_blocks_fetched(id))::bigint as pages
     from pg_class, unnest(array[oid, reltoastrelid]) as id
     where relnamespace = 'game'::regnamespace`,
  );
  return pages;
}

/** The same database, but it counts the pages that its statements read. */
export function countPages(db: Database): Database & { takeCount: () => number } {
  let count = 0;
  const transaction: Database['transaction'] = (work) =>
    db.transaction(async (tx) => {
      const before = await pagesSoFar(tx);
      const result = await work(tx);
      const after = await pagesSoFar(tx);
      count += after - before;
      return result;
    });
  return {
    ...db,
    transaction,
    query: (text, params) => transaction((tx) => tx.query(text, params)),
    takeCount() {
      const taken = count;
      count = 0;
      return taken;
    },
  };
}
