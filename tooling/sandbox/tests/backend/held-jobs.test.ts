import { askRefund } from '@bananas/backend/outbox/jobs';
import { retryJob } from '@bananas/backend/outbox/drive-job';
import { bananas } from '@bananas/domain/money/amount';
import { expect, test } from 'vitest';
import { withdraw } from '../../src/test-support/player-actions';
import { createTestGame } from '../../src/test-support/test-game';

/** Alice's withdrawal of 100 is signed, and WAX went down before any node took it. */
async function signedButUnsent() {
  const wax = { isDown: true };
  const game = await createTestGame({
    intercept: async (request, next) =>
      wax.isDown && request.url.endsWith('send_transaction')
        ? new Response('Down', { status: 503 })
        : next(),
  });
  const alice = await game.player('alice');
  await alice.credit(bananas(100));
  const { id } = (await withdraw(alice, 100)).body;
  wax.isDown = false;
  const item = async () => (await alice.call('activity', { ids: [id] })).body.items[0];
  return { game, alice, id, item, paid: () => game.world.balanceOf('alice') };
}

test('a withdrawal that is being refunded is sent neither by Retry nor by the worker', async () => {
  const { game, alice, id, item, paid } = await signedButUnsent();
  await askRefund(game.db, id);
  await retryJob(game.deps, id);
  expect((await item()).notice).toContain('The operator is refunding it');
  await game.run(100);
  expect([(await item()).state, paid(), await alice.balance()]).toEqual([
    'failed',
    0n,
    bananas(100),
  ]);
});

test.for([10, 300])(
  'a withdrawal is not sent during a pause of %i s, and is paid once after it',
  async (seconds) => {
    const { game, id, item, paid } = await signedButUnsent();
    await game.db.query('update game.controls set withdrawals_paused = true');
    await game.run(seconds, 5);
    await retryJob(game.deps, id);
    expect([(await item()).notice, paid()]).toEqual([expect.stringContaining('paused'), 0n]);

    await game.db.query('update game.controls set withdrawals_paused = false');
    await game.run(20);
    expect([(await item()).state, paid()]).toEqual(['done', bananas(100)]);
  },
);

test('a page is told to ask seldom about a withdrawal that a long pause holds up', async () => {
  const { game, alice, id } = await signedButUnsent();
  const wait = async () => (await alice.call('activity', { ids: [id] })).body.poll_after_ms;
  await game.db.query('update game.controls set withdrawals_paused = true');
  await game.run(60);
  expect(await wait()).toBe(2000);
  await game.run(300, 10);
  expect(await wait()).toBe(60_000);
});
