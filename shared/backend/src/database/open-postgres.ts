import pg from 'pg';
import { COLUMN_PARSERS, type Database, type Queryable } from './database';

function queriesOn(client: pg.Pool | pg.PoolClient): Queryable {
  return {
    query: async (text, params = []) => (await client.query(text, [...params])).rows,
  };
}

function reportLostConnection(error: Error): void {
  console.error(`A database connection was lost: ${error.message}`);
}

/** Uses no named statements and no session state, so it works through a transaction pooler. */
export function openPostgres(url: string, connections = 10): Database {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(COLUMN_PARSERS)) types.setTypeParser(+oid, parse);
  const pool = new pg.Pool({ connectionString: url, max: connections, types });
  // Unheard, a connection's error event would end the process. Its query still rejects.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', reportLostConnection));

  return {
    ...queriesOn(pool),
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query('begin');
        const result = await work({
          ...queriesOn(client),
          script: (text) => client.query(text),
        });
        await client.query('commit');
        return result;
      } catch (error) {
        await client.query('rollback').catch(reportLostConnection);
        throw error;
      } finally {
        client.release();
      }
    },
    close: () => pool.end(),
  };
}
