import { causeOf } from '@bananas/backend/health/cause-of';
import type { Check } from '@bananas/backend/health/check';
import { defineQueueCheck } from '@bananas/backend/health/stuck';
import { expect, test } from 'vitest';
import { createTestGame } from '../../src/test-support/test-game';

const WEBHOOK = 'http://127.0.0.1:4000/hook';

/** Without `check`, the game's own checks run. `pass` gives the alerts of that time. */
async function watch(check?: Check) {
  const alerts: string[] = [];
  let isWatching = false;
  const shop = check && {
    ...check,
    run: async (deps) => (isWatching ? check.run(deps) : undefined),
  };
  const game = await createTestGame({
    code: (found) => ({ ...found, shop: { checks: shop && { shop } } }),
    env: { ALERT_WEBHOOK_URL: WEBHOOK },
    async intercept(request, next) {
      if (request.url !== WEBHOOK) return next();
      alerts.push((await request.json()).text.replace(/^\S+ /, ''));
      return new Response(null, { status: 204 });
    },
  });
  isWatching = true;
  async function pass(seconds = 30) {
    for (let left = seconds; left > 0; left -= 30) {
      game.wait(30);
      await game.backend.runWorker();
    }
    return alerts.splice(0);
  }
  return { game, pass };
}

test('a second cause inside a failing check is told, and the last word blames nothing mended', async () => {
  const { game, pass } = await watch();
  game.world.faults.set({ minter_out_of_cpu: true });
  expect(await pass(60)).toEqual([expect.stringContaining('low on CPU. ')]);
  game.world.faults.set({ minter_out_of_ram: true });
  expect(await pass(60)).toEqual([expect.stringContaining('low on CPU and RAM. ')]);
  game.world.faults.set({ minter_out_of_cpu: false });
  expect(await pass(60)).toEqual([expect.stringContaining('low on RAM. ')]);
  game.world.faults.set({ minter_out_of_cpu: true, minter_out_of_ram: false });
  expect(await pass(60)).toEqual([expect.stringContaining('low on CPU. ')]);
  game.world.faults.clear();
  expect(await pass(60)).toEqual([expect.stringContaining('Recovered')]);
});

test('a plain sentence is told again when its words change, but not its figures', async () => {
  let sentence = '1 order is 59s late.';
  const { pass } = await watch({ title: 'Shop', remedy: 'Look.', run: async () => sentence });
  expect(await pass()).toEqual(['1 order is 59s late. Look.']);
  sentence = '1,200 orders are 1h 5m late.';
  expect(await pass()).toEqual([]);
  sentence = 'The shelf is empty.';
  expect(await pass(90)).toEqual(['The shelf is empty. Look.']);
});

test('a host that fails for one round tells nobody anything new', async () => {
  let isDown = false;
  const timeout = Object.assign(new Error('Slow'), { code: 'timeout' });
  const run = () => (isDown ? Promise.reject(timeout) : Promise.resolve('Empty.'));
  const { pass } = await watch({ title: 'Shop', remedy: 'Look.', run });
  expect(await pass()).toHaveLength(1);
  for (isDown of [true, false, true, false]) expect(await pass()).toEqual([]);
  isDown = true;
  expect(await pass(150)).toEqual([expect.stringContaining('could not be checked')]);
  isDown = false;
  expect(await pass()).toEqual(['Empty. Look.']);
});

test('a queue tells of a cause that only a later item has', async () => {
  const items = [{ created_at: new Date(0), notice: 'No CPU.' }];
  const texts = { title: 'Shop', remedy: 'Look.', subjects: ['sale is', 'sales are'] } as const;
  const { pass } = await watch(defineQueueCheck({ ...texts, list: async () => items }));
  expect(await pass(90)).toHaveLength(1);
  items.push({ ...items[0] });
  expect(await pass(90)).toEqual([]);
  items.push({ ...items[0], notice: 'No RAM.' });
  expect(await pass(180)).toEqual([expect.stringMatching(/^3 sales .*"No CPU\." .*"No RAM\."/)]);
});

test('a failure that format 2 announced by name alone still gets its recovery', async () => {
  const { game, pass } = await watch();
  await game.db.query(`update game.health set announced = '{treasury}'`);
  expect(await pass()).toEqual(['Recovered: "Treasury" is fine again.']);
});

test.each([
  ['It holds 5 BANANAS, 1 less than owed.', 'It holds 1,000.25 BANANAS, 0.5 less than owed.', true],
  ['1 entry has waited 2 minutes.', '7 entries have waited 1 hour 3 minutes.', true],
  ['3 mints are stuck.', '3 sales are stuck.', false],
  ['vault1 is low.', 'vault2 is low.', false],
])('"%s" and "%s" are one cause: %s', (first, second, isSame) => {
  expect(causeOf(first) === causeOf(second)).toBe(isSame);
});
