import { defineStep } from '@bananas/backend';
import { isWorkerDue } from '@bananas/backend/worker/schedule';
import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { openOrder, stake, withdraw } from '../../src/test-support/player-actions';
import { createTestGame, holding } from '../../src/test-support/test-game';

const WEBHOOK = 'http://127.0.0.1:4000/hook';

/** A game on production's settings, whose worker runs only when the schedule would call it. */
async function restingGame(steps = {}) {
  const alerts: string[] = [];
  const game = await createTestGame({
    env: { FEATURE_ROUND_SECONDS: undefined, ALERT_WEBHOOK_URL: WEBHOOK },
    code: (found) => ({ ...found, shop: { steps } }),
    async intercept(request, next) {
      if (request.url !== WEBHOOK) return next();
      alerts.push((await request.json()).text);
      return new Response(null, { status: 204 });
    },
  });
  const isDue = () => isWorkerDue(game.backend.deps);
  /** Gives the number of rounds. */
  async function pass(seconds: number, afterTick = async () => {}) {
    let rounds = 0;
    for (let passed = 0; passed < seconds; passed += 10) {
      game.wait(10);
      await afterTick();
      if (!(await isDue())) continue;
      rounds++;
      await game.backend.runWorker();
    }
    return rounds;
  }
  await pass(120);
  return { game, alerts, isDue, pass };
}

test('at rest there is a round a minute, health is good throughout, and a claim does not wait', async () => {
  const { game, alerts, pass } = await restingGame();
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  const stake_ids = await stake(alice);
  await pass(120);
  const rounds = await pass(300, async () => {
    expect((await game.call('health', undefined)).status).toBe(200);
    expect((await alice.call('staking', { action: 'claim', stake_ids })).status).toBe(200);
  });
  expect([rounds, alerts]).toEqual([5, []]);
});

test('a withdrawal wakes the worker until it is final', async () => {
  const { game, isDue, pass } = await restingGame();
  const alice = await game.player('alice');
  await alice.credit(bananas(1));
  expect(await isDue()).toBe(false);
  await withdraw(alice, 1);
  expect(await isDue()).toBe(true);
  await pass(10);
  expect(await game.db.query('select state from game.jobs')).toEqual([{ state: 'done' }]);
  expect(await pass(120)).toBe(2);
});

test('an open order keeps it awake, for a wallet that pays by itself, but not for ever', async () => {
  const { game, pass } = await restingGame();
  await openOrder(await game.player('alice', { bananas: 10_000 }));
  expect(await pass(60)).toBe(6);
  // With no history, it cannot be told that nothing was paid.
  game.world.faults.set({ history_down: true });
  game.wait(20 * 60);
  await pass(60);
  expect(await game.db.query('select from game.orders where is_watched')).toHaveLength(1);
  expect(await pass(120)).toBe(2);
});

test('a worker that dies at rest is called at every tick, and reported', async () => {
  const { game, alerts, isDue } = await restingGame();
  for (const seconds of [60, 10, 51]) {
    game.wait(seconds);
    expect(await isDue()).toBe(true);
  }
  expect((await game.call('health', undefined)).status).toBe(503);
  expect(alerts).toEqual([expect.stringContaining('The worker has been silent')]);
});

test('a feature is called every 20 s only while it has work or fails', async () => {
  const shop = { runs: 0, hasWork: false, fails: false };
  const { pass } = await restingGame({
    restock: defineStep({
      async run() {
        shop.runs++;
        if (shop.fails) throw new Error('Out of stock');
      },
      hasWork: async () => shop.hasWork,
    }),
  });
  async function runsInAMinute(state: object) {
    Object.assign(shop, state);
    await pass(60);
    shop.runs = 0;
    return [await pass(60), shop.runs];
  }
  expect(await runsInAMinute({ hasWork: true })).toEqual([3, 3]);
  expect(await runsInAMinute({ hasWork: false })).toEqual([1, 1]);
  expect(await runsInAMinute({ fails: true })).toEqual([3, 3]);
});

test('staking keeps up its pace while daily readings of ownership are overdue', async () => {
  const { game, pass } = await restingGame();
  for (const letter of 'abcdefghijklmnop') {
    await stake(await game.player(`owner${letter}`, holding(LAND_TEMPLATES.common)));
  }
  await pass(120);
  game.advanceDays(1);
  await pass(120);
  const since = Math.floor(game.world.clock.game() / 1000) - 3600;
  expect(await game.db.query('select from game.stakes where confirmed_at < $1', [since])).toEqual(
    [],
  );
  expect(await pass(120)).toBe(2);
});
