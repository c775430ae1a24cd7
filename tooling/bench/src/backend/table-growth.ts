import { interleave } from '../interleave';
import { type Measure, ratio } from '../measure';
import type { BenchGame } from './bench-game';
import { callStaking } from './call-staking';

const STAKES_PER_OWNER = 100;
const CALLS_PER_ROUND = 50;

export function ownerName(index: number): string {
  return `owner${String(index).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}`;
}

/** Each batch has one stake of every owner, so an owner's rows lie all over the table. */
async function fill(game: BenchGame, size: number): Promise<{ claims: string[] }> {
  const owners = Array.from({ length: size / STAKES_PER_OWNER }, (_, index) => ownerName(index));
  const claims: string[] = [];
  for (let batch = 0; batch < STAKES_PER_OWNER; batch++) {
    claims.push(...(await game.addStakes(owners)).slice(0, 1));
  }
  await game.backend.deps.db.query('analyze');
  return { claims };
}

async function meanMs(call: (index: number) => Promise<unknown>): Promise<number> {
  const started = performance.now();
  for (let index = 0; index < CALLS_PER_ROUND; index++) await call(index);
  return (performance.now() - started) / CALLS_PER_ROUND;
}

export async function measureTableGrowth(small: BenchGame, large: BenchGame): Promise<Measure[]> {
  const base = { game: small, ...(await fill(small, 10_000)) };
  const grown = { game: large, ...(await fill(large, 100_000)) };
  const owner = ownerName(0);

  const medianOf = await interleave(
    [base, grown],
    async ({ game, claims }) => {
      const token = await game.tokenOf(owner);
      const call = (body: object): Promise<string> => callStaking(game.backend, { token, body });
      return {
        list: await meanMs(() => call({ action: 'list', owner })),
        claim: await meanMs((index) => call({ action: 'claim', stake_id: claims[index] })),
      };
    },
    9,
  );
  return (['claim', 'list'] as const).map((figure) => ({
    name: `One ${figure}, 100,000 stakes against 10,000`,
    target: 1.5,
    ...ratio(medianOf(grown, figure), medianOf(base, figure), 'ms'),
  }));
}
