import { addJob } from '@bananas/backend/outbox/jobs';
import { bananas } from '@bananas/domain/money/amount';
import { expect, onTestFinished, test } from 'vitest';
import { withdraw } from '../../src/test-support/player-actions';
import { createTestGame, TEST_ENV } from '../../src/test-support/test-game';

/** A withdrawal was dropped, and 120 blocks of 1 MB must be read to show that. */
async function withFullBlocks() {
  const read = { blocks: 0 };
  const game = await createTestGame({
    async intercept(request, next) {
      if (!request.url.endsWith('/chain/get_block')) return next();
      read.blocks++;
      return new Response((await (await next()).text()).padEnd(1e6));
    },
  });
  const alice = await game.player('alice');
  await alice.credit(bananas(1));
  game.world.faults.set({ drop_broadcast: true });
  await withdraw(alice, 1);
  game.world.faults.clear();
  game.wait(70);
  return { game, read };
}

test('a round stops reading full blocks in time, and has the database call the next at once', async () => {
  const { game, read } = await withFullBlocks();
  await game.db.transaction((tx) =>
    tx.script(`create schema net; create table net.calls ();
      create or replace function game.call_worker() returns void
        language sql as 'insert into net.calls default values'`),
  );
  onTestFinished(() => game.db.transaction((tx) => tx.script('drop schema net cascade')));
  const round = () =>
    game.call('worker', {}, { authorization: `Bearer ${TEST_ENV.WORKER_SECRET}` });
  const calls = async () => (await game.db.query('select from net.calls')).length;
  await round();
  expect([read.blocks <= 14, await calls()]).toEqual([true, 1]);

  let rounds = 1;
  for (; (await calls()) === rounds; rounds++) await round();
  expect([rounds < 15, game.world.balanceOf('alice')]).toEqual([true, bananas(1)]);
});

test('a round with a job to sign reads fewer blocks, and does some of both', async () => {
  const { game, read } = await withFullBlocks();
  const job = { kind: 'withdrawal', account: 'alice', amount: bananas(2) } as const;
  const id = await game.db.transaction((tx) => addJob(tx, game.backend.deps, job));
  await game.call('worker', {}, { authorization: `Bearer ${TEST_ENV.WORKER_SECRET}` });
  expect(await game.db.query('select from game.broadcasts where job_id = $1', [id])).toHaveLength(
    1,
  );
  expect(read.blocks).toBeGreaterThan(0);
  expect(read.blocks).toBeLessThan(7);
});

test('the sandbox runs those further rounds too', async () => {
  const { game } = await withFullBlocks();
  await game.backend.runWorker();
  expect(game.world.balanceOf('alice')).toBe(bananas(1));
});
