import { hostname, userInfo } from 'node:os';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { createDeps, type Deps } from '@bananas/backend/deps/deps';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { findWorkingUrl } from './connection-string';
import { readSecrets } from './read-secrets';

export interface BackendOptions {
  secrets?: string;
  databaseUrl?: string;
}

/** Gives `work` the deployed game's database and chain, as the functions have them. */
export async function withBackend<Result>(
  { secrets, databaseUrl }: BackendOptions,
  work: (deps: Deps) => Promise<Result>,
): Promise<Result> {
  const env = await readSecrets(secrets);
  const url = databaseUrl ?? env.DATABASE_URL;
  if (!url) throw new CodedError('no_database', 'Give --database-url, or set DATABASE_URL.');

  const db = openPostgres(await findWorkingUrl(url, env), 2, undefined, env);
  try {
    const operator = `${userInfo().username}@${hostname()} (command line)`;
    const deps = { ...createDeps({ env, db }), operator };
    await db.query('select from game.features').catch((error: unknown) => {
      throw new CodedError('no_database', `Cannot use the game's database: ${errorMessage(error)}`);
    });
    // A command has no worker to come back for it, so it retries a host that is busy.
    for (const connection of [deps.chain, deps.history]) connection.retries = 2;
    return await work(deps);
  } finally {
    await db.close();
  }
}
