import { findAuthority } from '@bananas/backend/database/authority';
import type { Database } from '@bananas/backend/database/database';
import { columnTypes } from '@bananas/backend/database/open-postgres';
import { connectionOptions } from '@bananas/backend/database/tls';
import { createScratchDatabase } from '@bananas/sandbox/test-support/scratch-database';
import pg from 'pg';
import { FAST_SESSION, oneSession } from './one-session';

/** A new database on a Postgres server, with prepared statements. Closing it drops it. */
export async function openFastPostgres(serverUrl: string): Promise<Database> {
  const { url, drop } = await createScratchDatabase(serverUrl);
  const options = connectionOptions(url, await findAuthority(url, process.env));
  const client = new pg.Client({ ...options, types: columnTypes() });
  await client.connect();
  await client.query(FAST_SESSION);
  const names = new Map<string, string>();

  return oneSession({
    async query(text, params = []) {
      if (!names.has(text)) names.set(text, `statement ${names.size}`);
      return (await client.query({ name: names.get(text), text, values: [...params] })).rows;
    },
    script: (text) => client.query(text),
    close: () => client.end().then(drop),
  });
}
