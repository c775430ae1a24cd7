import { sendTransaction } from '@bananas/clients/chain/send-transaction';
import { bananas } from '@bananas/domain/money/amount';
import { expect, test } from 'vitest';
import { readSigned } from '@bananas/backend/chain/read-signed';
import { breeder } from '../../src/test-support/breeder';
import { overtakenSending } from '../../src/test-support/overtaken-sending';
import { refusal } from '../../src/test-support/player-actions';
import type { TestGame } from '../../src/test-support/test-game';

async function broadcastOneself(game: TestGame, signed) {
  expect((await sendTransaction(game.deps.chain, readSigned(signed).packed)).status).toBe(
    'accepted',
  );
}

/** Broadcasts an order's payment once that order has expired. */
async function payWithNoOrder(game: TestGame, payer, { to_sign }) {
  game.wait(15 * 60 + 1);
  const signed = await payer.sign(to_sign);
  await broadcastOneself(game, signed);
  return signed;
}

test('an order is served once when every reply is lost', async () => {
  const { game, world, alice, breed, minted, spent } = await breeder();
  const order = await breed();
  world.faults.set({ lose_broadcast_reply: true });
  expect((await order.pay(await alice.sign(order.to_sign))).status).toBe(202);
  await game.run(20);
  expect([minted(), spent()]).toEqual([[(await order.get()).asset_id], bananas(1800)]);
});

test('a payment that forks drop until it expires mints nothing and can be made again', async () => {
  const { game, world, alice, breed, minted, spent } = await breeder();
  const order = await breed();
  const signed = await alice.sign(order.to_sign);
  world.faults.set({ fork: true });
  await order.pay(signed);
  await game.run(140, 10);
  world.faults.clear();
  expect(await order.pay(signed)).toEqual(refusal(409, 'payment_dropped'));
  expect([minted(), spent()]).toEqual([[], 0n]);

  await order.pay(await alice.sign(order.to_sign));
  await game.run();
  expect(minted()).toHaveLength(1);
});

test('a payment from before the order opened buys nothing', async () => {
  const { game, alice, breed, minted } = await breeder();
  const signed = await payWithNoOrder(game, alice, await breed());
  game.wait(2);
  expect(await (await breed()).pay(signed)).toEqual(refusal(409, 'payment_too_early'));
  await game.run(140, 10);
  expect(minted()).toEqual([]);
});

test('blocks alone show that a payment came before its order', async () => {
  const { game, world, alice, breed, minted } = await breeder();
  const signed = await payWithNoOrder(game, alice, await breed());
  game.wait(0.5);
  world.faults.set({ history_404: true });
  const order = await breed();
  await order.pay(signed);
  await game.run();
  expect(await order.get()).toMatchObject({
    step: 'sign',
    notice: expect.stringContaining('before'),
  });
  expect(minted()).toEqual([]);
});

test('a node that has stalled is passed over', async () => {
  const { game, world, alice, breed, minted } = await breeder();
  world.faults.set({ chain_host_behind: true });
  game.wait(60);
  const order = await breed();
  await order.pay(await alice.sign(order.to_sign));
  await game.run();
  expect(minted()).toHaveLength(1);
});

test('a refused payment is not sent again behind the collector’s back', async () => {
  const { game, world, alice, breed, minted, spent } = await breeder();
  const order = await breed();
  const signed = await alice.sign(order.to_sign);
  world.faults.set({ player_out_of_cpu: true });
  expect(await order.pay(signed)).toEqual(refusal(400, 'out_of_cpu'));
  world.faults.clear();
  await game.run();
  expect([(await order.get()).step, spent()]).toEqual(['sign', 0n]);

  await order.pay(signed);
  await game.run();
  expect(minted()).toHaveLength(1);
});

test('a refused payment that lands after all is served, beside the one that replaced it', async () => {
  const { game, world, alice, breed, minted, spent } = await breeder();
  const order = await breed();
  const refused = await alice.sign(order.to_sign);
  world.faults.set({ player_out_of_cpu: true });
  await order.pay(refused);
  world.faults.clear();
  await order.pay(await alice.sign(order.to_sign));
  await broadcastOneself(game, refused);
  await game.run();
  expect([minted().length, spent()]).toEqual([2, bananas(3600)]);
});

test('a payment that the worker sent first is not asked for again when the call’s own sending is refused', async () => {
  const { intercept, holdNext } = overtakenSending();
  const { game, world, alice, breed, minted, spent } = await breeder({ intercept });
  const order = await breed();
  world.faults.set({ history_404: true });
  holdNext(game);
  expect((await order.pay(await alice.sign(order.to_sign))).status).toBe(202);
  expect(await order.pay(await alice.sign(order.to_sign))).toEqual(refusal(409, 'order_paid'));
  await game.run();
  expect([minted().length, spent()]).toEqual([1, bananas(1800)]);
});
