import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createScratchDatabase } from '@bananas/sandbox/test-support/scratch-database';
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
    const settings = { ...sandbox.backendEnv, SUPABASE_DB_URL: pooler.url };
    const { gateway, stop } = denoFunctions(info.outputPath('deno'), entryOf, settings);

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
      await stop();
      await pooler.stop();
      await database.drop();
    }
  },
});
