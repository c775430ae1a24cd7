import { randomBytes } from 'node:crypto';
import { openPostgres } from '@bananas/backend/database/open-postgres';

/** Vitest's global set-up. A worker keeps its database to its end, so the run drops them all afterwards. */
export default function nameRun() {
  const run = (process.env.TEST_RUN ??= randomBytes(4).toString('hex'));
  return async () => {
    if (!process.env.TEST_DATABASE_URL) return;
    const server = openPostgres(process.env.TEST_DATABASE_URL, 1);
    const left = await server.query<{ datname: string }>(
      'select datname from pg_database where starts_with(datname, $1)',
      [`bananas_test_${run}`],
    );
    for (const { datname } of left) await server.query(`drop database ${datname} with (force)`);
    await server.close();
  };
}
