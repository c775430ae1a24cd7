import { errorMessage } from '@bananas/domain/errors';
import pg from 'pg';
import { COLUMN_PARSERS, type Database, type Queryable, type Transaction } from './database';
import { databaseBusy, explainTimeout, setLocalTimeouts, type Timeouts } from './timeouts';

function queriesOn(client: pg.Pool | pg.PoolClient): Queryable {
  return {
    query: async (text, params = []) => (await client.query(text, [...params])).rows,
  };
}

function reportLostConnection(error: Error): void {
  console.error(`A database connection was lost: ${error.message}`);
}

export function columnTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(COLUMN_PARSERS)) types.setTypeParser(+oid, parse);
  return types;
}

function createPool(url: string, connections: number, timeouts: Timeouts | undefined): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max: connections,
    types: columnTypes(),
    pipeline: true,
    connectionTimeoutMillis: timeouts && 2 * timeouts.statementMs,
  });
  // With no listener, a connection's error event would end the process. Its query still rejects.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', reportLostConnection));
  return pool;
}

/** The driver gives its timeouts no code. */
function explainNoConnection(error: unknown): never {
  if (!/timeout/i.test(errorMessage(error))) throw error;
  throw databaseBusy('The database has no connection free');
}

async function transact<Result>(
  pool: pg.Pool,
  begin: string,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect().catch(explainNoConnection);
  // Postgres ends an idle transaction between two queries, and the next one does not say why.
  let ended: Error | undefined;
  const noteEnd = (error: Error): void => void (ended ??= error);
  client.on('error', noteEnd);
  try {
    await client.query(begin);
    const result = await work({ ...queriesOn(client), script: (text) => client.query(text) });
    await client.query('commit');
    return result;
  } catch (error) {
    if (!ended) await client.query('rollback').catch(noteEnd);
    throw explainTimeout(error) ?? explainTimeout(ended) ?? error;
  } finally {
    client.off('error', noteEnd).release(ended);
  }
}

/** The three are sent together: one round trip, and no lock that waits for this process. */
async function queryAlone<Row>(
  pool: pg.Pool,
  begin: string,
  text: string,
  params?: readonly unknown[],
): Promise<Row[]> {
  const client = await pool.connect().catch(explainNoConnection);
  const { stream } = client.connection;
  stream.cork();
  // After a failure the commit rolls back.
  const sent = [
    client.query(begin),
    queriesOn(client).query<Row>(text, params),
    client.query('commit'),
  ] as const;
  stream.uncork();
  const [, , commit] = await Promise.allSettled(sent);
  client.release(commit.status === 'rejected');
  try {
    return (await Promise.all(sent))[1];
  } catch (error) {
    throw explainTimeout(error) ?? error;
  }
}

/**
 * Uses no named statements and no session state, so it works through a transaction pooler.
 * With `timeouts`, a lone statement gets a transaction too, which is what carries them.
 */
export function openPostgres(url: string, connections = 10, timeouts?: Timeouts): Database {
  const pool = createPool(url, connections, timeouts);
  const begin = timeouts ? `begin; ${setLocalTimeouts(timeouts)}` : 'begin';
  return {
    query: (text, params) =>
      timeouts ? queryAlone(pool, begin, text, params) : queriesOn(pool).query(text, params),
    transaction: (work) => transact(pool, begin, work),
    close: () => pool.end(),
  };
}
