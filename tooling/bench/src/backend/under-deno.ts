import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeBundle } from '@bananas/cli/bundle-functions';
import { freePort } from '@bananas/e2e/free-port';
import { denoFunctions } from '@bananas/e2e/peers/deno-functions';
import { serve } from '@hono/node-server';
import * as v from 'valibot';
import type { BenchGame } from './bench-game';
import { withFullBlocks } from './stand-in-node';

const MS_PER_TICK = 10;

/** Runs before the bundle, and has its server answer `/cost` too. */
const PROBE = `
let peakBytes = 0;
function sample() {
  const { heapTotal, external } = Deno.memoryUsage();
  return (peakBytes = Math.max(peakBytes, heapTotal + external));
}
setInterval(sample, 20);
const serve = Deno.serve;
Deno.serve = (address, handle) => serve(address, (request) =>
  request.url.endsWith('/cost') ? Response.json({ pid: Deno.pid, peakBytes: sample() }) : handle(request));`;
const Probed = v.object({ pid: v.number(), peakBytes: v.number() });

/**
 * Supabase's runtime charges a function for its own thread. The process has more, on which V8
 * compiles code and collects garbage.
 */
export type Cost = Record<'threadMs' | 'processMs' | 'megabytes', number>;

export interface Hosted {
  /** Starts the function afresh for the one request that `call` makes. Loading its code is not counted. */
  costOf(
    name: string,
    call: (handle: (request: Request) => Promise<Response>) => Promise<unknown>,
  ): Promise<Cost>;
  close(): Promise<unknown>;
}

async function readCpuMs(folder: string): Promise<number> {
  const [user, system] = (await readFile(`${folder}/stat`, 'utf8')).split(' ').slice(13);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

/** Asks Linux, because Deno 2.1 cannot tell. */
function readThreadAndProcess(pid: number): Promise<[number, number]> {
  return Promise.all([readCpuMs(`/proc/${pid}/task/${pid}`), readCpuMs(`/proc/${pid}`)]);
}

/** The deployed bundles under Deno, against chain hosts whose blocks are full. */
export async function hostUnderDeno(game: BenchGame): Promise<Hosted> {
  const { folder, sandbox } = game;
  await writeFile(join(folder, 'probe.js'), PROBE);
  for (const name of await writeBundle({ to: folder })) {
    const entry = `import './probe.js'; import './supabase/functions/${name}/index.js';`;
    await writeFile(join(folder, `${name}.js`), entry);
  }

  const port = await freePort();
  const node = `http://127.0.0.1:${port}`;
  const fetch = withFullBlocks(async (request) => {
    const url = request.url.replace(node, sandbox.url);
    return game.fetch(url, { method: 'POST', body: await request.text() });
  });
  const server = serve({ fetch, hostname: '127.0.0.1', port, overrideGlobalObjects: false });
  const CHAIN_HOSTS = sandbox.backendEnv.CHAIN_HOSTS?.replaceAll(sandbox.url, node);
  const env = { ...sandbox.backendEnv, CHAIN_HOSTS, DATABASE_URL: game.databaseUrl };
  const { gateway, stop } = denoFunctions(
    join(folder, 'deno'),
    (name) => join(folder, `${name}.js`),
    env,
  );

  return {
    async costOf(name, call) {
      const probe = async (): Promise<v.InferOutput<typeof Probed>> =>
        v.parse(Probed, await (await gateway(`/functions/v1/${name}/cost`)).json());
      try {
        const { pid } = await probe();
        const before = await readThreadAndProcess(pid);
        await call(async (request) => {
          const { url, method, headers } = request;
          return gateway(url, { method, headers, body: await request.text() });
        });
        const after = await readThreadAndProcess(pid);
        return {
          threadMs: after[0] - before[0],
          processMs: after[1] - before[1],
          megabytes: (await probe()).peakBytes / 2 ** 20,
        };
      } finally {
        await stop();
      }
    },
    close: () => once(server.close(), 'close'),
  };
}
