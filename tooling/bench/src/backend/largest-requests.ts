import { fork } from 'node:child_process';
import { once } from 'node:events';
import { MAX_LISTED } from '@bananas/staking/contract/staking';
import { MAX_BATCH, PERIOD_SECONDS } from '@bananas/staking/contract/staking-rules';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { interleave } from '../interleave';
import { type Measure, ratio } from '../measure';
import type { BenchGame } from './bench-game';

const OWNER = 'whale';
const LARGEST_LIST = 15_000;
const HOSTED_CPU_MS = 2000;
const HOSTED_MEGABYTES = 256;

type Cost = Record<'cpuMs' | 'megabytes' | 'statements', number>;

async function costInOwnProcess(game: BenchGame, body: object, gameTime: number): Promise<Cost> {
  const child = fork(new URL('one-request.ts', import.meta.url));
  const call = { token: await game.tokenOf(OWNER), body };
  child.send({ env: game.sandbox.backendEnv, databaseUrl: game.databaseUrl, gameTime, call });
  const [cost] = await Promise.race([once(child, 'message'), once(child, 'close')]);
  if (typeof cost !== 'object' || !cost) throw new Error('The request’s process failed.');
  return cost;
}

export async function measureLargestRequests(game: BenchGame): Promise<Measure[]> {
  const assets = [{ template_id: CHILD_TEMPLATES.mythic, count: 5 * (MAX_BATCH + 1) }];
  const nfts = game.sandbox.world.createAccount({ name: OWNER, assets }).asset_ids;
  const stakes: string[] = [];
  while (stakes.length < LARGEST_LIST) {
    stakes.push(...(await game.addStakes(Array.from({ length: MAX_BATCH }, () => OWNER))));
  }

  // Three halvings on, and each request takes NFTs or stakes that no earlier one touched.
  const later = game.backend.deps.clock.game() + 3 * PERIOD_SECONDS * 1000;
  const claim = (size: number) => (): object => ({
    action: 'claim',
    stake_ids: stakes.splice(0, size),
  });
  const stake = (size: number) => (): object => ({
    action: 'stake',
    owner: OWNER,
    nft_ids: nfts.splice(0, size),
  });
  const list = (): object => ({ action: 'list', owner: OWNER, limit: MAX_LISTED });
  const [claimOne, claimAll, stakeOne, stakeAll] = [
    claim(1),
    claim(MAX_BATCH),
    stake(1),
    stake(MAX_BATCH),
  ];
  const medianOf = await interleave([list, claimOne, claimAll, stakeOne, stakeAll], (body) =>
    costInOwnProcess(game, body(), later),
  );

  const largest = {
    'a page of 5,000 stakes': list,
    'staking 500': stakeAll,
    'claiming 500': claimAll,
  };
  const batches = { stake: [stakeAll, stakeOne], claim: [claimAll, claimOne] } as const;
  return [
    ...Object.entries(batches).map(([name, [many, one]]) => ({
      name: `SQL statements to ${name} 500 against 1`,
      target: 1,
      ...ratio(medianOf(many, 'statements'), medianOf(one, 'statements'), ''),
    })),
    ...Object.entries(largest).flatMap(([name, side]) => [
      {
        name: `CPU for ${name}, of the hosted limit`,
        target: 0.5,
        ...ratio(medianOf(side, 'cpuMs'), HOSTED_CPU_MS, 'ms'),
      },
      {
        name: `Memory for ${name}, of the hosted limit`,
        target: 0.5,
        ...ratio(medianOf(side, 'megabytes'), HOSTED_MEGABYTES, 'MB'),
      },
    ]),
  ];
}
