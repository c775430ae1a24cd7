import { type Backend, createBackend } from '@bananas/backend/backend';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { FUNCTION_TIMEOUTS } from '@bananas/backend/database/timeouts';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { StakeAnswer } from '@bananas/staking/contract/staking';
import { PERIOD_SECONDS } from '@bananas/staking/contract/staking-rules';
import * as v from 'valibot';
import { interleave } from '../interleave';
import { type Measure, ratio } from '../measure';
import { writeAtOnce, writeOneByOne } from './bare-claims';
import { type BenchGame, CALLERS } from './bench-game';
import { callStaking } from './call-staking';
import { type DelayProxy, startDelayProxy } from './delay-proxy';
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
): Promise<{ ms: number; cpuMs: number }> {
  const started = performance.now();
  const cpuBefore = process.cpuUsage();
  await Promise.all(
    callers.map(async (caller) => {
      for (let count = 0; count < calls; count++) await call(caller);
    }),
  );
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuMs = (user + system) / 1000 / calls / callers.length;
  return { ms: (performance.now() - started) / calls, cpuMs };
}

async function againstBareSql(backend: Backend, callers: Caller[]): Promise<Measure[]> {
  const { db } = backend.deps;
  const handler = (caller: Caller): Promise<unknown> => claim(backend, caller);
  const oneByOne: typeof handler = ({ owner, stake_id }) => writeOneByOne(db, owner, stake_id);
  const atOnce: typeof handler = ({ owner, stake_id }) => writeAtOnce(db, owner, stake_id);
  const sides = [handler, oneByOne, atOnce];
  // Opens the connections, and lets Node compile the code.
  for (const side of sides) await msPerCall(callers, 75, side);
  const medianOf = await interleave(sides, (side) => msPerCall(callers, 25, side));
  const against = (side: typeof handler): Pick<Measure, 'value' | 'detail'> =>
    ratio(medianOf(handler, 'ms'), medianOf(side, 'ms'), 'ms');
  const name = `Time for ${CALLERS} callers' claims, against the same writes as`;
  return [
    { name: `${name} bare SQL`, target: 1.3, ...against(oneByOne) },
    { name: `${name} one statement`, ...against(atOnce) },
    {
      name: "Node's CPU for one of those claims, against bare SQL",
      ...ratio(medianOf(handler, 'cpuMs'), medianOf(oneByOne, 'cpuMs'), 'ms'),
    },
  ];
}

async function againstOneAlone(backend: Backend, callers: Caller[]): Promise<Measure> {
  const alone = callers.slice(0, 1);
  const medianOf = await interleave([callers, alone], (side) =>
    msPerCall(side, 12, (caller) => claim(backend, caller)),
  );
  return {
    name: `With ${DELAY_MS} ms to the database, a claim among ${CALLERS} callers against one alone`,
    target: 1.5,
    ...ratio(medianOf(callers, 'ms'), medianOf(alone, 'ms'), 'ms'),
  };
}

/** The longest way is a parent's that has halved. */
async function countRoundTrips(
  game: BenchGame,
  backend: Backend,
  proxy: DelayProxy,
): Promise<Measure> {
  const owner = 'absentee';
  const assets = [{ template_id: CHILD_TEMPLATES.mythic, count: 1 }];
  const { asset_ids: nft_ids } = game.sandbox.world.createAccount({ name: owner, assets });
  const token = await game.tokenOf(owner);
  const staked = await callStaking(backend, { token, body: { action: 'stake', owner, nft_ids } });
  const [result] = v.parse(StakeAnswer, JSON.parse(staked)).results;
  const stake_id = result?.ok ? result.stake.id : '';

  async function count(afterSeconds: number): Promise<number> {
    game.skip(afterSeconds);
    const before = proxy.roundTrips();
    await claim(backend, { token, stake_id });
    return proxy.roundTrips() - before;
  }
  const usual = await count(3600);
  return {
    name: 'Database round trips for a claim, after a halving',
    target: 6,
    value: await count(PERIOD_SECONDS),
    detail: `${usual} for a usual claim`,
  };
}

export async function measureClaims(game: BenchGame): Promise<Measure[]> {
  const callers = await addCallers(game);
  const near = await withBackend(game, game.databaseUrl, (backend) =>
    againstBareSql(backend, callers),
  );
  const proxy = await startDelayProxy(game.databaseUrl, DELAY_MS);
  const far = await withBackend(game, proxy.url, async (backend) => [
    await againstOneAlone(backend, callers),
    await countRoundTrips(game, backend, proxy),
  ]).finally(proxy.close);
  return [...near, ...far];
}
