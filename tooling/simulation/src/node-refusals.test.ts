import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { openOrder, refusal, withdraw } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

/** In a test game each call asks the first host first. */
async function gameWith(fault: string) {
  const game = await createTestGame();
  const alice = await game.player('alice', { bananas: 10_000, ...holding(CHILD_TEMPLATES.rare) });
  await alice.credit(bananas(100));
  game.world.faults.set({ [fault]: true });

  async function burn() {
    const asked = { type: 'nft', account: 'alice' };
    const { draw_id, to_sign } = (await alice.call('russian-roulette', asked)).body;
    return alice.call('russian-roulette', { ...asked, draw_id, signed: await alice.sign(to_sign) });
  }
  return { game, world: game.world, alice, burn };
}

test.each(['chain_host_failure_limit', 'chain_host_deadline', 'chain_host_stalled'])(
  'with %s, the second host takes a payout, a burn, a payment and its mint',
  async (fault) => {
    const { game, world, alice, burn } = await gameWith(fault);
    await withdraw(alice, 60);
    expect(world.balanceOf('alice')).toBe(bananas(10_060));
    await burn();
    expect(world.assetsOf('alice')).toEqual([]);

    const order = await openOrder(alice);
    expect((await order.pay(await alice.sign(order.to_sign))).status).toBe(202);
    await game.run(20);
    expect(await order.get()).toMatchObject({ step: 'done' });
    expect(world.assetsOf('alice').map(world.templateOf)).toEqual([PASS_TEMPLATE]);
  },
);

test('when every node refuses for its own reasons, nobody is told that they lack CPU', async () => {
  const { game, world, alice, burn } = await gameWith('chain_deadline');
  const order = await openOrder(alice);
  expect(await order.pay(await alice.sign(order.to_sign))).toEqual(refusal(400, 'nodes_busy'));
  expect(await burn()).toEqual(refusal(400, 'nodes_busy'));
  expect((await withdraw(alice, 60)).status).toBe(202);

  world.faults.clear();
  await game.run(40);
  expect(world.balanceOf('alice')).toBe(bananas(10_060));
});

test('a withdrawal waits out 429s from every host, and asks none before its Retry-After', async () => {
  const game = await createTestGame({ profile: 'wax' });
  const { world, time } = game;
  const alice = await game.player('alice');
  await alice.credit(bananas(100));
  world.nodeRequests.reset();
  world.faults.set({ chain_rate_limit: true });
  const mended = time.sleep(2500).then(() => world.faults.clear());
  const [{ status }] = await Promise.all([withdraw(alice, 60), mended]);
  expect([status, world.balanceOf('alice')]).toEqual([200, bananas(60)]);
  expect(world.nodeRequests.rateLimited).toBe(3);
});
