import { once } from 'node:events';
import { getHeapStatistics } from 'node:v8';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { createBackend } from '@bananas/backend/backend';
import type { Queryable } from '@bananas/backend/database/database';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { callStaking } from './call-staking';

// A process that serves one request from cold, as a hosted function may, and reports what it cost.
const [{ env, databaseUrl, gameTime, call }] = await once(process, 'message');

let statements = 0;
function counted<Inner extends Queryable>(inner: Inner): Inner {
  return { ...inner, query: (text, params) => (statements++, inner.query(text, params)) };
}
const postgres = openPostgres(databaseUrl, 3);
const db = counted(postgres);
db.transaction = (work) => postgres.transaction((tx) => work(counted(tx)));

let peakBytes = 0;
function sampleMemory(): void {
  const { total_heap_size, external_memory } = getHeapStatistics();
  peakBytes = Math.max(peakBytes, total_heap_size + external_memory);
}
const sampling = setInterval(sampleMemory, 1);

// Not timed: here it compiles every feature's TypeScript, where a hosted function is one bundle.
const code = await loadServerCode();
const before = process.cpuUsage();
await callStaking(
  createBackend(code, { env, db, clock: { real: Date.now, game: () => gameTime } }),
  call,
);
const { user, system } = process.cpuUsage(before);
sampleMemory();
clearInterval(sampling);

await db.close();
process.send?.({ cpuMs: (user + system) / 1000, megabytes: peakBytes / 2 ** 20, statements });
process.disconnect();
