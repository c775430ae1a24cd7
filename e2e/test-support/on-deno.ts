import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createScratchDatabase } from '@bananas/sandbox/test-support/scratch-database';
import { serve } from '@hono/node-server';
import { freePort } from './free-port';
import { expect, test as base } from './fixtures';
import { bananas } from './next-release';
import { denoFunctions } from './peers/deno-functions';
import { startPgBouncer } from './peers/pgbouncer';
import { supabaseCliEnv } from './peers/supabase-cli';

export { expect };

export const test = base.extend({
  /**
   * Each bundle under Deno, through PgBouncer, on a database that the Supabase CLI has migrated.
   * Of the sandbox they use the chain, the index and auth.
   */
  async deployed({ ownSandbox }, provide, info) {
    await bananas('bundle', '--to', info.outputDir);
    const project = info.outputPath('supabase');
    const sandbox = await ownSandbox();
    const database = await createScratchDatabase();
    const pooler = await startPgBouncer(info.outputDir, database.url);
    const entryOf = (name: string) => join(project, 'functions', name, 'index.js');
    const port = await freePort();
    const SUPABASE_URL = `http://127.0.0.1:${port}`;
    const settings = { ...sandbox.backendEnv, SUPABASE_URL, SUPABASE_DB_URL: pooler.url };
    const { gateway, stop } = denoFunctions(info.outputPath('deno'), entryOf, settings);

    // The worker calls the features' bundles at the project's own address.
    async function route(request: Request) {
      const { method, headers } = request;
      const send = request.url.includes('/functions/v1/') ? gateway : fetch;
      const body = (await request.text()) || undefined;
      const reply = await send(request.url.replace(SUPABASE_URL, sandbox.url), {
        method,
        headers,
        body,
      });
      return Response.json(await reply.json(), { status: reply.status });
    }
    const front = serve({
      fetch: route,
      hostname: '127.0.0.1',
      port,
      overrideGlobalObjects: false,
    });

    try {
      const push = ['db', 'push', `--remote=${database.url}`, '--workdir', info.outputDir, '--yes'];
      const env = await supabaseCliEnv(info.outputPath('home'), sandbox.url);
      await promisify(execFile)('supabase', push, { env });
      await provide({
        sandbox,
        project,
        gateway,
        databaseUrl: database.url,
        poolerUrl: pooler.url,
      });
    } finally {
      front.close();
      await stop();
      await pooler.stop();
      await database.drop();
    }
  },
});
