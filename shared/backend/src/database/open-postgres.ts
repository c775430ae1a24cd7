import { errorMessage } from '@bananas/domain/errors';
import pg from 'pg';
import type { Env } from '../input/parse-settings';
import { findAuthority } from './authority';
import { COLUMN_PARSERS, type Database, type Queryable, type Transaction } from './database';
import { databaseBusy, explainTimeout, setLocalTimeouts, type Timeouts } from './timeouts';
import { connectionOptions } from './tls';
import { databaseUnavailable, explainOutage } from './unavailable';

function queriesOn(client: pg.PoolClient): Queryable {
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

/** The driver watches the plain socket, which under Deno says nothing when its TLS is closed. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    const { connection } = this;
    connection.once('sslconnect', () => {
      connection.stream.once('close', () => connection.emit('end'));
    });
  }
}

function createPool(options: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ ...options, Client, types: columnTypes(), pipeline: true });
  // With no listener, a connection's error event would end the process. Its query still rejects.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', reportLostConnection));
  return pool;
}

/** The driver gives its timeouts no code. */
function explainNoConnection(error: unknown): never {
  if (!errorMessage(error).startsWith('timeout exceeded')) throw databaseUnavailable(error);
  throw databaseBusy('The database has no connection free');
}

/** Gives the connection back afterwards. After a failure, the rollback shows whether it still works. */
async function withClient<Result>(
  client: pg.PoolClient,
  work: () => Promise<Result>,
): Promise<Result> {
  // Postgres ends an idle transaction between two queries, and the next one does not say why.
  let ended: Error | undefined;
  const noteEnd = (error: Error): void => void (ended ??= error);
  client.on('error', noteEnd);
  try {
    return await work();
  } catch (error) {
    if (!ended) await client.query('rollback').catch(noteEnd);
    throw explainTimeout(error) ?? explainTimeout(ended) ?? explainOutage(error, ended) ?? error;
  } finally {
    client.off('error', noteEnd).release(ended);
  }
}

async function transact<Result>(
  client: pg.PoolClient,
  begin: string,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  await client.query(begin);
  const result = await work({ ...queriesOn(client), script: (text) => client.query(text) });
  await client.query('commit');
  return result;
}

/** The three are sent together: one round trip, and no lock that waits for this process. */
async function queryAlone<Row>(
  client: pg.PoolClient,
  begin: string,
  text: string,
  params?: readonly unknown[],
): Promise<Row[]> {
  const { stream } = client.connection;
  stream.cork();
  // After a failure the commit rolls back.
  const sent = [
    client.query(begin),
    queriesOn(client).query<Row>(text, params),
    client.query('commit'),
  ] as const;
  stream.uncork();
  await Promise.allSettled(sent);
  return (await Promise.all(sent))[1];
}

/**
 * Uses no named statements and no session state, so it works through a transaction pooler.
 * With `timeouts`, a lone statement gets a transaction too, which is what carries them.
 * Beyond loopback it speaks only verified TLS, and `env` may name the authority.
 */
export function openPostgres(
  url: string,
  connections = 10,
  timeouts?: Timeouts,
  env: Env = process.env,
): Database {
  const begin = timeouts ? `begin; ${setLocalTimeouts(timeouts)}` : 'begin';
  const limits = {
    max: connections,
    connectionTimeoutMillis: timeouts && 2 * timeouts.statementMs,
  };
  let opening: Promise<pg.Pool> | undefined;

  function connect(): Promise<pg.PoolClient> {
    opening ??= findAuthority(url, env).then(
      (authority) => createPool({ ...connectionOptions(url, authority), ...limits }),
      (error: unknown) => {
        opening = undefined;
        throw error;
      },
    );
    return opening.then((pool) => pool.connect()).catch(explainNoConnection);
  }

  return {
    async query<Row>(text: string, params?: readonly unknown[]) {
      const client = await connect();
      return withClient(client, () =>
        timeouts
          ? queryAlone<Row>(client, begin, text, params)
          : queriesOn(client).query<Row>(text, params),
      );
    },
    async transaction(work) {
      const client = await connect();
      return withClient(client, () => transact(client, begin, work));
    },
    close: async () => (await opening?.catch(() => undefined))?.end(),
  };
}
