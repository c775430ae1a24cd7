import { FUNCTION_TIMEOUTS } from './database/timeouts';
import { createBackend } from './backend';
import { openPostgres } from './database/open-postgres';
import type { ServerCode } from './features/server-code';

declare const Deno: {
  env: { toObject(): Record<string, string | undefined> };
  serve(
    address: { hostname?: string; port?: number },
    handle: (request: Request) => Promise<Response>,
  ): void;
};

/** Many copies of each function run at once, and they share the database's connections. */
const CONNECTIONS = 3;

/** The entry of every deployed function. */
export function serveOnDeno(code: ServerCode): void {
  const env = Deno.env.toObject();
  const databaseUrl = env.DATABASE_URL || env.SUPABASE_DB_URL;
  if (!databaseUrl) throw new Error('Set DATABASE_URL to the Postgres server.');
  const backend = createBackend(code, {
    env,
    db: openPostgres(databaseUrl, CONNECTIONS, FUNCTION_TIMEOUTS, env),
  });

  // Supabase chooses the address itself. Under plain Deno, HOST and PORT do.
  Deno.serve({ hostname: env.HOST, port: Number(env.PORT ?? 8000) }, (request) =>
    backend.handle(request),
  );
}
