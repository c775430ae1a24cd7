import { randomBytes } from 'node:crypto';
import { openPostgres } from '@bananas/backend/database/open-postgres';

/** An empty database on the server of `TEST_DATABASE_URL`. `drop` ends every connection to it. */
export async function createScratchDatabase(serverUrl = process.env.TEST_DATABASE_URL) {
  if (!serverUrl) throw new Error('Set TEST_DATABASE_URL to a Postgres server.');
  const name = `bananas_test_${process.env.TEST_RUN ?? ''}${randomBytes(6).toString('hex')}`;
  const server = openPostgres(serverUrl, 1);
  await server.query(`create database ${name}`);

  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    drop: async () => {
      await server.query(`drop database ${name} with (force)`);
      await server.close();
    },
  };
}
