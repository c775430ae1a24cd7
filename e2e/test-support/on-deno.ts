import { execFileSync, spawn } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { migrate } from '@bananas/backend/database/migrate';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { createScratchDatabase } from '@bananas/backend/test-support/scratch-database';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { expect, test as base } from './fixtures';
import { freePort } from './free-port';
import { bananas } from './next-release';

export { expect };

/** A bundle must need no package, no file and no host but those of its settings. */
const RUN = [
  'run',
  '--no-config',
  '--no-npm',
  '--no-remote',
  '--allow-env',
  '--allow-net=127.0.0.1',
];
const QUIET = { DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' };

/** npm's `deno` is a wrapper that passes no signal on, so this asks for the program behind it. */
function findDeno() {
  const ask = ['eval', 'console.log(JSON.stringify([Deno.version.deno, Deno.execPath()]))'];
  const answer = execFileSync('deno', ask, { env: { ...process.env, ...QUIET } });
  const [version, path] = JSON.parse(String(answer));
  expect(version).toMatch(/^2\.1\./);
  return path;
}

export const test = base.extend({
  /** Each bundle under Deno, on Postgres. Of the sandbox they use the chain, the index and auth. */
  async deployed({ ownSandbox }, provide, info) {
    const deno = findDeno();
    await bananas('bundle', '--to', info.outputDir);
    const project = info.outputPath('supabase');
    const sandbox = await ownSandbox();
    const database = await createScratchDatabase();
    const ports = new Map();
    const running = [];

    async function serve(name: string) {
      const PORT = String(await freePort());
      const own = { DENO_DIR: info.outputPath('deno'), SUPABASE_DB_URL: database.url };
      const env = { ...sandbox.backendEnv, ...QUIET, ...own, HOST: '127.0.0.1', PORT };
      const entry = join(project, 'functions', name, 'index.js');
      const server = watch(spawn(deno, [...RUN, entry], { env }));
      running.push(server);
      await server.printed(/Listening on/);
      ports.set(name, PORT);
    }

    /** As Supabase's gateway does, this hands a function its path without the prefix. */
    function gateway(url: string, init?: RequestInit) {
      const [, path, name] = /\/functions\/v1(\/([\w-]+).*)/.exec(url) ?? [];
      return fetch(name ? `http://127.0.0.1:${ports.get(name)}${path}` : url, init);
    }

    try {
      const db = openPostgres(database.url);
      await migrate(db, join(project, 'migrations'));
      await db.close();
      for (const name of await readdir(join(project, 'functions'))) await serve(name);
      await provide({ sandbox, project, gateway });
    } finally {
      await Promise.all(running.map((server) => server.stop()));
      await database.drop();
    }
  },
});
