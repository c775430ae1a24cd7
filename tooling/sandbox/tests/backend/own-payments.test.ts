import { readSigned } from '@bananas/backend/chain/read-signed';
import { bananas } from '@bananas/domain/money/amount';
import { breeder } from '../../src/test-support/breeder';
import { openOrder, refusal } from '../../src/test-support/player-actions';
import { broadcastSigned } from '../../src/wallets/broadcast-signed';
import { expect, test } from 'vitest';

const ORDER_LIFE = 15 * 60;

async function withOwnWallet(options = {}) {
  const made = await breeder(options);
  async function send(action) {
    const signed = await made.alice.sign(action);
    await broadcastSigned(made.world, signed);
    return signed;
  }
  return { ...made, send };
}

/** Changes what the first history host lists. */
function firstHostLists(change) {
  return async (request: Request, next: () => Promise<Response>) => {
    const { pathname, searchParams } = new URL(request.url);
    const isList = pathname === '/v2/history/get_actions' && searchParams.get('sort') === 'asc';
    if (!isList || searchParams.get('account') !== 'eosio.null') return next();
    const reply = await (await next()).json();
    return Response.json({ ...reply, actions: reply.actions.flatMap(change) });
  };
}

test.each([
  {},
  { history_host_stalled: true },
  { history_host_partial: true },
  { history_host_gap: true },
  { chain_host_empty_blocks: true },
  { history_404: true },
])('with %o, a payment that the server never got is served once', async (faults) => {
  const { game, world, breed, minted, send } = await withOwnWallet();
  const order = await breed();
  world.faults.set(faults);
  const { txid } = readSigned(await send(order.to_sign));
  await game.run(30);
  expect(await order.get()).toMatchObject({ step: 'done', payment_tx: txid });
  world.faults.clear();
  await game.run(ORDER_LIFE + 120, 60);
  expect(minted()).toHaveLength(1);
  expect(await game.db.query('select from game.orders where is_watched')).toEqual([]);
});

test.each([0, 2, 20])('a call that brings it %d s later pays nothing twice', async (seconds) => {
  const { game, alice, minted, spent, send } = await withOwnWallet();
  const order = await openOrder(alice);
  const signed = await send(order.to_sign);
  await game.run(seconds);
  expect((await order.pay(signed)).status).toBeLessThan(300);
  await game.run();
  expect([minted().length, spent()]).toEqual([1, bananas(8000)]);
});

test('a payment that the checks refused, and the wallet sent, is served', async () => {
  const { game, world, alice, breed, minted, send } = await withOwnWallet();
  const order = await breed();
  const signed = await send(order.to_sign);
  await game.player('bob');
  world.transferAssets('alice', 'bob', [alice.ids[0]]);
  expect(await order.pay(signed)).toEqual(refusal(403, 'not_owner'));
  await game.run();
  expect([(await order.get()).asset_id]).toEqual(minted());
});

test('each of three payments for two orders has an outcome', async () => {
  const { game, breed, minted, send } = await withOwnWallet();
  const orders = [await breed(), await breed()];
  for (let count = 0; count < 3; count++) await send(orders[0].to_sign);
  await game.run(20);
  for (const order of orders) expect((await order.get()).step).toBe('done');
  expect(minted()).toHaveLength(3);
});

test('breeds that their wallet sent within a cooldown each add one', async () => {
  const { game, alice, breed, minted, send } = await withOwnWallet({
    env: { BREED_COOLDOWN_HOURS: '24' },
  });
  const { to_sign } = await breed();
  await send(to_sign);
  await send(to_sign);
  await game.run(20);
  expect(minted()).toHaveLength(2);
  const [parentA, parentB] = alice.ids;
  const open = () => alice.call('orders', { action: 'open', kind: 'breed', parentA, parentB });
  game.advanceDays(1.9);
  expect(await open()).toEqual(refusal(409, 'cooldown'));
  game.advanceDays(0.1);
  expect((await open()).status).toBe(200);
});

test.each([0, 60])(
  'a payment that is offered for a later order after %d s serves its own',
  async (seconds) => {
    const { game, breed, minted, send } = await withOwnWallet();
    const first = await breed();
    const signed = await send(first.to_sign);
    game.wait(1 + seconds);
    const second = await breed();
    expect(await second.pay(signed)).toEqual(refusal(409, 'payment_too_early'));
    await game.run(20);
    expect([(await first.get()).step, (await second.get()).step]).toEqual(['done', 'sign']);
    expect(minted()).toHaveLength(1);
  },
);

test('another amount, another memo and a payment after the order’s time buy nothing', async () => {
  const { game, breed, minted, spent, send } = await withOwnWallet();
  const { to_sign, get } = await breed();
  await send({ ...to_sign, data: { ...to_sign.data, quantity: '1.00000000 BANANAS' } });
  await send({ ...to_sign, data: { ...to_sign.data, memo: 'BUY BREED PASS' } });
  game.wait(ORDER_LIFE + 1);
  await send(to_sign);
  await game.run(20);
  expect([(await get()).step, minted(), spent()]).toEqual(['expired', [], bananas(3601)]);
});

test.each([
  ['a greater amount', {}],
  ['a transaction that never was', { trx_id: 'ab'.repeat(32) }],
])('one history host that lists %s buys nothing', async (_, lie) => {
  const quantity = '1800.00000000 BANANAS';
  const intercept = firstHostLists((row) => ({
    ...row,
    ...lie,
    act: { ...row.act, data: { ...row.act.data, quantity } },
  }));
  const { game, breed, minted, send } = await withOwnWallet({ intercept });
  const { to_sign, get } = await breed();
  await send({ ...to_sign, data: { ...to_sign.data, quantity: '1.00000000 BANANAS' } });
  await game.run(ORDER_LIFE + 120, 60);
  expect([(await get()).step, minted()]).toEqual(['expired', []]);
});

test('one host that leaves it out does not lose it while the other is down for days', async () => {
  let isMirrorDown = false;
  const listsNothing = firstHostLists(() => []);
  const intercept = async (request, next) =>
    isMirrorDown && request.url.includes('/mirror/v2/')
      ? new Response('', { status: 503 })
      : listsNothing(request, next);
  const { game, breed, minted, send } = await withOwnWallet({ intercept });
  const order = await breed();
  await send(order.to_sign);
  isMirrorDown = true;
  await game.run(48 * 3600, 12 * 3600);
  const notice = expect.stringContaining('still checking');
  expect(await order.get()).toMatchObject({ step: 'sign', notice });
  expect((await game.backend.runWorker()).own_payments).toContain('HISTORY_HOSTS');

  isMirrorDown = false;
  await game.run();
  expect(minted()).toHaveLength(1);
});

test('a lone host’s gap ends no order, and is read again once it is filled', async () => {
  const env = { HISTORY_HOSTS: 'http://127.0.0.1:4000' };
  const { game, world, breed, minted, send } = await withOwnWallet({ env });
  const order = await breed();
  world.faults.set({ history_host_gap: true });
  await send(order.to_sign);
  await game.run(ORDER_LIFE + 120, 60);
  expect((await order.get()).step).toBe('sign');
  world.faults.clear();
  await game.run();
  expect(minted()).toHaveLength(1);
});

test('a host that begins too late is passed over, and an unpaid order expires', async () => {
  const { game, world, breed } = await withOwnWallet();
  const order = await breed();
  game.wait(ORDER_LIFE + 20);
  world.faults.set({ history_host_partial: true });
  expect((await order.get()).step).toBe('sign');
  await game.run(2);
  expect((await order.get()).step).toBe('expired');
});

test('a found payment that a fork drops is not sent again, and mints nothing', async () => {
  const { game, world, breed, minted, spent, send } = await withOwnWallet();
  const order = await breed();
  await send(order.to_sign);
  await game.run(0.5, 0.5);
  expect((await order.get()).step).toBe('payment');
  world.chain.fork();
  await game.run(140, 10);
  expect([(await order.get()).step, minted(), spent()]).toEqual(['sign', [], 0n]);
});
