import { bananas, sumUnits } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { createTestGame, type TestGame } from '@bananas/sandbox/test-support/test-game';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { claimStakes, closeStakes } from './credit-stakes';
import { openStakes } from './open-stakes';
import { lockPool, readPool } from './pool';
import type { StakeRow } from './stake-row';
import halvings from './steps/halvings';
import { valueStakes } from './value-stakes';

const MYTHIC = { kind: 'parent', rarity: 'mythic', template_id: CHILD_TEMPLATES.mythic } as const;
const LAND = { kind: 'land', rarity: 'common', template_id: LAND_TEMPLATES.common } as const;

/** Staking's own steps with no chain behind them, so that thousands of NFTs cost no mints. */
function playOn({ db, deps }: TestGame, size: bigint) {
  let lastId = 0;
  const active = (tx) => tx.query('select * from game.stakes where ended_at is null order by id');
  return {
    /** Gives how many were admitted. */
    stake: (nft, count: number) =>
      db.transaction(async (tx) => {
        const pool = await lockPool(tx, deps.clock);
        const wanted = Array.from({ length: count }, () => ({
          ...nft,
          nft_id: String(++lastId),
          owner: 'alice',
          staked_at: pool.now,
          staked_block: 1,
        }));
        const { outcomes } = await openStakes(tx, pool, size, wanted);
        return [...outcomes.values()].filter((outcome) => !(outcome instanceof Error)).length;
      }),
    settle: (reason: 'claim' | 'unstake', chosen: (stake: StakeRow) => boolean = () => true) =>
      db.transaction(async (tx) => {
        const pool = await lockPool(tx, deps.clock);
        const stakes = (await active(tx)).filter(chosen);
        const valued = await valueStakes(tx, stakes, () => pool.now);
        const staking = { ...deps, feature: 'staking' };
        if (reason === 'claim') await claimStakes(tx, staking, pool, valued);
        else await closeStakes(tx, staking, pool, valued, reason);
      }),
    async standing() {
      const pool = await readPool(db, deps.clock);
      const valued = await valueStakes(db, await active(db), () => pool.now);
      return { ...pool, earned: pool.paid + sumUnits(valued.map(({ due }) => due)) };
    },
  };
}

test('a player who breeds mythics without end shuts nobody out until the pool is nearly spent', async () => {
  const game = await createTestGame();
  const size = bananas(80_000_000);
  const play = playOn(game, size);
  // More than the 2,500 whose undiluted rewards are the whole pool.
  expect(await play.stake(MYTHIC, 2600)).toBe(2600);
  expect((await play.standing()).reserved).toBe(bananas(10_000_000));

  // Swapping all parents for new ones every month draws the most that the rules allow.
  for (let month = 0; ; month += 1) {
    game.advanceDays(30);
    await play.settle('unstake');
    if ((await play.stake(MYTHIC, 320)) < 320 || (await play.stake(LAND, 1)) < 1) break;
    expect(month).toBeLessThan(20);
  }
  expect((await play.standing()).earned).toBeGreaterThan(bananas(70_000_000));
  game.advanceDays(3600);
  expect((await play.standing()).earned).toBeLessThanOrEqual(size);
});

test('parents that never claim are counted at what they earned, once the worker has seen them halve', async () => {
  const game = await createTestGame();
  const play = playOn(game, bananas(80_000_000));
  await play.stake(MYTHIC, 450);
  game.advanceDays(720);
  await halvings.run(game.deps);
  expect(await play.stake(MYTHIC, 2600)).toBe(2600);
  const { reserved, earned } = await play.standing();
  expect(Number(reserved - earned - bananas(10_000_000))).toBeCloseTo(0, -4);
});

test('whatever is played, the stakes never earn more than was reserved for them', async () => {
  const action = fc.record({
    parents: fc.nat(250),
    days: fc.nat(70),
    claims: fc.integer({ min: 1, max: 9 }),
    leavers: fc.integer({ min: 2, max: 9 }),
    workerRuns: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.array(action, { minLength: 4, maxLength: 6 }),
    async (actions) => {
      const game = await createTestGame();
      const size = bananas(16_000_000);
      const play = playOn(game, size);
      let promised = 0n;
      for (const { parents, days, claims, leavers, workerRuns } of actions) {
        await play.stake(MYTHIC, 150 + parents);
        await play.stake(LAND, 2);
        const { paid, reserved } = await play.standing();
        promised = paid + reserved;
        expect(promised).toBeLessThanOrEqual(size);
        game.advanceDays(days);
        if (workerRuns) await halvings.run(game.deps);
        await play.settle('claim', ({ id }) => id % 9 < claims);
        await play.settle('unstake', ({ id }) => id % leavers === 0);
      }
      const { paid, reserved } = await play.standing();
      expect(paid + reserved).toBeLessThanOrEqual(promised);
      game.advanceDays(3600);
      expect((await play.standing()).earned).toBeLessThanOrEqual(paid + reserved);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 4 });
});
