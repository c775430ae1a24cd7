import { bananas } from '@bananas/domain/money/amount';
import { openOrder, refusal } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

async function buyer() {
  const game = await createTestGame();
  const alice = await game.player('alice', { bananas: 20_000 });
  const open = (more = {}) => alice.call('orders', { action: 'open', kind: 'pass', ...more });
  const pass = async () =>
    (await game.call('orders', { action: 'pass', account: 'alice' })).body.pass;
  return { game, alice, open, pass };
}

test('while a pass is on its way, another is opened or paid for only on purpose', async () => {
  const { game, alice, open, pass } = await buyer();
  const [first, second] = [await openOrder(alice), await openOrder(alice)];
  expect(await pass()).toBeNull();
  await first.pay(await alice.sign(first.to_sign));
  expect(await pass()).toBe('on_its_way');
  expect(await open()).toEqual(refusal(409, 'pass_on_its_way'));
  expect(await second.pay(await alice.sign(second.to_sign))).toEqual(
    refusal(409, 'pass_on_its_way'),
  );
  expect(game.world.balanceOf('alice')).toBe(bananas(12_000));

  const { order_id, to_sign } = (await open({ another: true })).body;
  await alice.call('mint-breed-pass', { to: 'alice', order_id, signed: await alice.sign(to_sign) });
  await game.run(30);
  expect(game.world.assetsOf('alice')).toHaveLength(2);
});

test('a pass that the index does not list is known from the orders and the chain', async () => {
  const { game, alice, open, pass } = await buyer();
  game.world.faults.set({ index_down: true });
  expect((await open()).body.has_pass).toBe(false);
  const order = await openOrder(alice);
  await order.pay(await alice.sign(order.to_sign));
  await game.run(30);
  expect(await pass()).toBe('just_minted');

  game.wait(3600);
  await game.run(2);
  expect(await pass()).toBeNull();
  expect((await open()).body.has_pass).toBe(true);
});

test('an order from before the first pass came is not paid for a second', async () => {
  const { game, alice } = await buyer();
  const [first, second] = [await openOrder(alice), await openOrder(alice)];
  await first.pay(await alice.sign(first.to_sign));
  await game.run(300, 10);
  expect(await second.pay(await alice.sign(second.to_sign))).toEqual(refusal(409, 'has_pass'));
  expect(game.world.balanceOf('alice')).toBe(bananas(12_000));

  const told = await openOrder(alice);
  expect((await told.pay(await alice.sign(told.to_sign))).status).toBe(202);
});
