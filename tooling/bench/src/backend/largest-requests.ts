import { createBackend } from '@bananas/backend/backend';
import type { Queryable } from '@bananas/backend/database/database';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { MAX_BATCH, PERIOD_SECONDS } from '@bananas/staking/contract/staking-rules';
import { interleave } from '../interleave';
import { type Measure, ratio } from '../measure';
import type { BenchGame } from './bench-game';
import { callStaking } from './call-staking';
import { costOfFullRounds } from './full-rounds';
import { type Cost, type Hosted, hostUnderDeno } from './under-deno';

const OWNER = 'whale';
const LARGEST_WALLET = 45_000;
const RUNS = 5;
/** An isolate has twice this, and takes further requests until it has used half. */
const CPU_TO_COUNT_ON_MS = 1000;
const HOSTED_MEGABYTES = 256;

/** Each request takes NFTs or stakes that no earlier one touched. */
type Batches = Record<'stake' | 'claim', (size: number) => object>;

/** Its stakes have halved three times. */
async function addWhale(game: BenchGame): Promise<Batches> {
  const assets = [{ template_id: CHILD_TEMPLATES.mythic, count: (RUNS + 1) * MAX_BATCH + 1 }];
  const nfts = game.sandbox.world.createAccount({ name: OWNER, assets }).asset_ids;
  game.skip(-3.5 * PERIOD_SECONDS);
  const stakes: string[] = [];
  while (stakes.length < LARGEST_WALLET) {
    stakes.push(...(await game.addStakes(Array.from({ length: MAX_BATCH }, () => OWNER))));
  }
  await game.backend.deps.db.query('analyze');
  return {
    stake: (size) => ({ action: 'stake', owner: OWNER, nft_ids: nfts.splice(0, size) }),
    claim: (size) => ({ action: 'claim', stake_ids: stakes.splice(0, size) }),
  };
}

async function countStatements(game: BenchGame, body: object): Promise<number> {
  let statements = 0;
  function counted<Inner extends Queryable>(inner: Inner): Inner {
    return { ...inner, query: (text, params) => (statements++, inner.query(text, params)) };
  }
  const postgres = game.backend.deps.db;
  const db = counted(postgres);
  db.transaction = (work) => postgres.transaction((tx) => work(counted(tx)));
  const options = { env: game.sandbox.backendEnv, db, fetch: game.fetch };
  const backend = createBackend(await loadServerCode(), options);
  await callStaking(backend, { token: await game.tokenOf(OWNER), body });
  return statements;
}

function againstLimits(name: string, figureOf: (figure: keyof Cost) => number): Measure[] {
  return [
    {
      name: `CPU for ${name}, of what a request can count on`,
      target: 0.7,
      ...ratio(figureOf('threadMs'), CPU_TO_COUNT_ON_MS, 'ms'),
    },
    {
      name: `CPU for ${name}, with V8's other threads`,
      target: 0.7,
      ...ratio(figureOf('processMs'), CPU_TO_COUNT_ON_MS, 'ms'),
    },
    {
      name: `Memory for ${name}, of the hosted limit`,
      target: 0.5,
      ...ratio(figureOf('megabytes'), HOSTED_MEGABYTES, 'MB'),
    },
  ];
}

async function measureCalls(game: BenchGame, hosted: Hosted, batches: Batches): Promise<Measure[]> {
  const largest = Object.entries({
    'a list of 45,000 stakes': () => ({ action: 'list', owner: OWNER }),
    'staking 500': () => batches.stake(MAX_BATCH),
    'claiming 500': () => batches.claim(MAX_BATCH),
  });
  const token = await game.tokenOf(OWNER);
  const medianOf = await interleave(
    largest,
    ([, body]) =>
      hosted.costOf('staking', (handle) => callStaking({ handle }, { token, body: body() })),
    RUNS,
  );
  const measures = largest.flatMap((side) =>
    againstLimits(side[0], (figure) => medianOf(side, figure)),
  );
  for (const [name, batch] of Object.entries(batches)) {
    const many = await countStatements(game, batch(MAX_BATCH));
    const one = await countStatements(game, batch(1));
    measures.push({
      name: `SQL statements to ${name} 500 against 1`,
      target: 1,
      ...ratio(many, one, ''),
    });
  }
  return measures;
}

async function measureRounds(game: BenchGame, hosted: Hosted): Promise<Measure[]> {
  const runs: Cost[][] = [];
  while (runs.length < RUNS) runs.push(await costOfFullRounds(game, hosted));
  const worst = (figure: keyof Cost): number =>
    Math.max(...runs.flat().map((cost) => cost[figure]));
  const name = 'the worst round with 90 blocks of 1 MB and 60 signings waiting';
  return [
    ...againstLimits(name, worst),
    {
      name: 'Rounds until that work is final',
      value: Math.max(...runs.map(({ length }) => length)),
    },
  ];
}

/** Takes a game that has had no stake yet. */
export async function measureLargestRequests(game: BenchGame): Promise<Measure[]> {
  // Every round from now on is one that is measured.
  game.sandbox.replaceBackend(() => ({ ...game.backend, runWorker: () => Promise.resolve({}) }));
  const batches = await addWhale(game);
  const hosted = await hostUnderDeno(game);
  try {
    const rounds = await measureRounds(game, hosted);
    return [...(await measureCalls(game, hosted, batches)), ...rounds];
  } finally {
    await hosted.close();
  }
}
