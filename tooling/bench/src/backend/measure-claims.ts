import { type Backend, createBackend } from '@bananas/backend/backend';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { FUNCTION_TIMEOUTS } from '@bananas/backend/database/timeouts';

import { loadServerCode } from '@bananas/sandbox/server/load-server-code';

import { interleave } from '../interleave';
import { type Measure, ratio } from '../measure';

import { type BenchGame, CALLERS } from './bench-game';
import { callStaking } from './call-staking';
import { startDelayProxy } from './delay-proxy';
import { ownerName } from './table-growth';

const DELAY_MS = 20;

interface Caller {
  owner: string;
  stake_id: string;
  token: string;
}

/** Half of them claim a parent, and half a Land. */
async function addCallers(game: BenchGame): Promise<Caller[]> {
  const callers: Caller[] = [];
  for (let index = 0; index < CALLERS; index++) {
    const owner = ownerName(index);
    const [stake_id = ''] = await game.addStakes([owner], index % 2 ? 'land' : 'parent');
    callers.push({ owner, stake_id, token: await game.tokenOf(owner) });
  }
  return callers;
}

/** With the timeouts of a deployed function, and a connection for each caller. */
async function withBackend<Result>(
  { sandbox, fetch, backend: { deps } }: BenchGame,
  url: string,
  work: (backend: Backend) => Promise<Result>,
): Promise<Result> {
  const db = openPostgres(url, CALLERS, FUNCTION_TIMEOUTS);
  const options = { env: sandbox.backendEnv, db, clock: deps.clock, fetch };
  return work(createBackend(await loadServerCode(), options)).finally(() => db.close());
}

function claim(backend: Backend, { token, stake_id }: Omit<Caller, 'owner'>): Promise<string> {
  return callStaking(backend, { token, body: { action: 'claim', stake_id } });
}

/** The callers work at once, and each waits for one answer before it asks again. */
async function msPerCall(
  callers: readonly Caller[],
  calls: number,
  call: (caller: Caller) => Promise<unknown>,
): Promise<{ ms: number }> {
  const started = performance.now();

  await Promise.all(
    callers.map(async (caller) => {
      for (let count = 0; count < calls; count++) await call(caller);
    }),
  );
  return { ms: (performance.now() - started) / calls };
}

async function againstOneAlone(backend: Backend, callers: Caller[]): Promise<Measure> {
  const alone = callers.slice(0, 1);
  const medianOf = await interleave([callers, alone], (side) =>
    msPerCall(side, 12, (caller) => claim(backend, caller)),
  );
  return {
    name: `With ${DELAY_MS} ms to the database, a claim among ${CALLERS} callers against one alone`,

    ...ratio(medianOf(callers, 'ms'), medianOf(alone, 'ms'), 'ms'),
  };
}

export async function measureClaims(game: BenchGame): Promise<Measure[]> {
  const callers = await addCallers(game);
  const proxy = await startDelayProxy(game.databaseUrl, DELAY_MS);
  const measuring = withBackend(game, proxy.url, (backend) => againstOneAlone(backend, callers));
  return [await measuring.finally(proxy.close)];
}
