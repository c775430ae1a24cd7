import { askRefund } from '@bananas/backend/outbox/jobs';
import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { commitTo } from '@bananas/domain/orders/draw';
import { breeder, MYTHIC } from '@bananas/sandbox/test-support/breeder';
import { openOrder, refusal } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';
import { drawChild } from '../contract/draw';

test('a pass is burned for, then minted, and asking again changes nothing', async () => {
  const { game, alice, minted, spent } = await breeder();
  const order = await openOrder(alice);
  expect(order.to_sign.data).toEqual({
    from: 'alice',
    to: 'eosio.null',
    quantity: '8000.00000000 BANANAS',
    memo: 'BUY BREED PASS',
  });
  const signed = await alice.sign(order.to_sign);
  expect(await order.pay(signed)).toMatchObject({
    status: 202,
    body: { status: 'pending', order: { step: 'payment' } },
  });
  await game.run();
  const { body } = await order.pay(signed);
  expect(game.world.chain.byId.has(body.tx)).toBe(true);
  expect([minted(), spent()]).toEqual([[body.order.asset_id], bananas(8000)]);
  expect(await order.pay(await alice.sign(order.to_sign))).toEqual(refusal(409, 'order_paid'));
});

test('a breed reveals its seed only after the draw, and the proof recomputes', async () => {
  const { game, world, alice, breed, spent } = await breeder();
  const order = await breed();
  const signed = await alice.sign(order.to_sign);
  const pending = await order.pay(signed);
  await game.run();
  const { outcome, rarity, proof } = (await order.pay(signed)).body;

  expect(JSON.stringify(pending)).not.toContain(proof.seed);
  expect([outcome, rarity, spent()]).toEqual(['mint', 'mythic', bananas(1800)]);
  expect(commitTo(proof.seed)).toBe(order.commitment);
  const blockId = world.chain.blocks.idOf((world.chain.byId.get(proof.payment_tx)?.block ?? 0) + 2);
  expect(
    drawChild({ ...proof, paymentTx: proof.payment_tx, blockId }, proof.rules.chances),
  ).toEqual({
    roll: proof.roll,
    rarity,
    templateId: MYTHIC,
  });
});

test('a draw of nothing mints nothing', async () => {
  const game = await createTestGame();
  const { common } = CHILD_TEMPLATES;
  const bob = await game.player('bob', {
    bananas: 10_000,
    ...holding(common, common, PASS_TEMPLATE),
  });
  for (let count = 0; count < 20; count++) {
    const order = await openOrder(bob, bob.ids[0], bob.ids[1]);
    await order.pay(await bob.sign(order.to_sign));
  }
  await game.run();
  const { orders } = (await bob.call('orders', { action: 'list' })).body;
  const mints = orders.filter(({ proof }) => proof.roll < 3500);
  expect(orders.filter(({ step }) => step === 'done')).toHaveLength(20);
  expect(orders.filter(({ outcome }) => outcome === 'nothing')).toHaveLength(20 - mints.length);
  expect(new Set(mints.map(({ tx }) => tx)).size).toBe(mints.length);
  expect(game.world.assetsOf('bob')).toHaveLength(3 + mints.length);
});

test('no order opens without a pass and two different parents of one’s own', async () => {
  const { game, alice } = await breeder();
  const bob = await game.player('bob', holding(MYTHIC, MYTHIC));
  const [parentA, , pass, land, pack] = alice.ids;
  const open = (player, a: string, b: string) =>
    player.call('orders', { action: 'open', kind: 'breed', parentA: a, parentB: b });

  expect(await open(bob, bob.ids[0], bob.ids[1])).toEqual(refusal(403, 'pass_required'));
  expect(await open(alice, parentA, parentA)).toEqual(refusal(400, 'same_parent'));
  expect(await open(alice, parentA, bob.ids[0])).toEqual(refusal(403, 'not_owner'));
  expect(await open(alice, parentA, land)).toEqual(refusal(400, 'land_cannot_breed'));
  expect(await open(alice, parentA, pack)).toEqual(refusal(400, 'not_a_parent'));
  expect(await open(alice, parentA, pass)).toEqual(refusal(400, 'not_a_parent'));
});

test('each wrong payment gets its own error before money moves, and the order stays open', async () => {
  const { game, alice, breed, minted, spent } = await breeder();
  const order = await breed();
  const { to_sign } = order;
  const changed = (data: object) => ({ ...to_sign, data: { ...to_sign.data, ...data } });
  const wrong = {
    payment_missing: [],
    payment_wrong_amount: [changed({ quantity: '1799.99999999 BANANAS' })],
    payment_wrong_token: [changed({ quantity: '1800.00000000 WAX' })],
    payment_wrong_contract: [{ ...to_sign, account: 'eosio.token' }],
    payment_wrong_sender: [changed({ from: 'bob' })],
    payment_wrong_recipient: [changed({ to: 'bob' })],
    payment_wrong_memo: [changed({ memo: 'breed fee' })],
    payment_extra_action: [to_sign, to_sign],
  };
  for (const [code, actions] of Object.entries(wrong)) {
    expect(await order.pay(await alice.sign(...actions))).toEqual(refusal(400, code));
  }
  const good = await alice.sign(to_sign);
  const delayed = { ...good, transaction: { ...good.transaction, delay_sec: 10 } };
  expect(await order.pay(delayed)).toEqual(refusal(400, 'bad_request'));
  const { key } = await game.player('bob');
  expect(await order.pay(await game.sign([to_sign], [key]))).toEqual(refusal(400, 'bad_signature'));
  await game.run();
  expect([minted(), spent()]).toEqual([[], 0n]);

  await order.pay(good);
  await game.run();
  expect([minted().length, spent()]).toEqual([1, bananas(1800)]);
});

test('a payment serves one order', async () => {
  const { game, alice, breed, minted } = await breeder();
  const [first, second] = [await breed(), await breed()];
  const signed = await alice.sign(first.to_sign);
  await first.pay(signed);
  expect(await second.pay(signed)).toEqual(refusal(409, 'payment_used'));
  await game.run();
  expect(minted()).toHaveLength(1);
});

test('the checks run again before the payment is sent', async () => {
  const { game, world, alice, breed, spent } = await breeder();
  const order = await breed();
  const pay = async () => order.pay(await alice.sign(order.to_sign));
  world.faults.set({ minter_out_of_ram: true });
  game.wait(5);
  expect(await pay()).toEqual(refusal(503, 'minter_out_of_ram'));
  world.faults.clear();
  await game.db.query('update game.controls set mints_paused = true');
  expect(await pay()).toEqual(refusal(503, 'mints_paused'));
  world.burnAsset('alice', alice.ids[2]);
  expect(await pay()).toEqual(refusal(403, 'pass_required'));
  game.wait(901);
  expect(await pay()).toEqual(refusal(410, 'order_expired'));
  expect(spent()).toBe(0n);
});

test('the last NFT of a template goes to the first payment', async () => {
  const { alice, breed, spent } = await breeder({
    async intercept(request: Request, next: () => Promise<Response>) {
      if (!(await request.text()).includes('"templates"')) return next();
      const page = await (await next()).json();
      for (const row of page.rows) row.max_supply = row.issued_supply + 1;
      return Response.json(page);
    },
  });
  const [first, second] = [await breed(), await breed()];
  await first.pay(await alice.sign(first.to_sign));
  expect(await second.pay(await alice.sign(second.to_sign))).toEqual(refusal(409, 'sold_out'));
  expect(spent()).toBe(bananas(1800));
});

test('the cooldown holds for new orders and for ones opened ahead', async () => {
  const { game, alice, breed } = await breeder({ env: { BREED_COOLDOWN_HOURS: '24' } });
  const [first, ahead] = [await breed(), await breed()];
  await first.pay(await alice.sign(first.to_sign));
  await game.run();
  const [parentA, parentB] = alice.ids;
  expect(await alice.call('orders', { action: 'open', kind: 'breed', parentA, parentB })).toEqual(
    refusal(409, 'cooldown'),
  );
  expect(await ahead.pay(await alice.sign(ahead.to_sign))).toEqual(refusal(409, 'cooldown'));
  game.advanceDays(1);
  expect((await ahead.pay(await alice.sign(ahead.to_sign))).status).toBe(202);
});

test('a paid order that cannot mint stays pending until the operator refunds it', async () => {
  const { game, world, alice, breed, minted } = await breeder();
  const order = await breed();
  await order.pay(await alice.sign(order.to_sign));
  world.faults.set({ minter_out_of_cpu: true });
  await game.run(400, 20);
  expect(await order.get()).toMatchObject({ step: 'mint', notice: expect.stringContaining('CPU') });

  const [job] = await game.db.query<{ id: string }>('select id from game.jobs');
  await askRefund(game.db, job.id);
  await game.run(60, 20);
  world.faults.clear();
  await game.run();
  expect((await order.get()).step).toBe('refunded');
  expect([minted(), await alice.balance()]).toEqual([[], bananas(1800)]);
});

test('no order opens, and no payment is taken, while its mint could not be signed', async () => {
  const { game, world, alice, breed, spent } = await breeder();
  const order = await breed();
  world.faults.set({ history_down: true });
  game.wait(30);
  const open = () => alice.call('orders', { action: 'open', kind: 'pass' });
  expect(await open()).toEqual(refusal(503, 'history_unavailable'));
  expect(await order.pay(await alice.sign(order.to_sign))).toEqual(
    refusal(503, 'history_unavailable'),
  );
  expect(spent()).toBe(0n);
  world.faults.clear();
  game.wait(5);
  expect((await open()).status).toBe(200);
});

test('a second order reads only what its breeder holds, and asking how one stands reads nothing', async () => {
  const { game, world, alice, breed } = await breeder();
  await breed();
  world.nodeRequests.reset();
  const order = await breed();
  expect(world.nodeRequests.byKind).toEqual({ get_info: 1, get_table_rows: 1 });

  const signed = await alice.sign(order.to_sign);
  await order.pay(signed);
  game.wait(60);
  world.nodeRequests.reset();
  await order.pay(signed);
  await order.get();
  await alice.call('orders', { action: 'list' });
  await alice.call('activity', { ids: [] });
  expect(world.nodeRequests.total).toBe(0);
});

test.each([
  [{}, true],
  [{ history_404: true }, false],
])('with %o, an id that went to a stranger’s NFT is never shown', async (faults, isFound) => {
  const { game, world, alice, breed, minted } = await breeder();
  const order = await breed();
  await order.pay(await alice.sign(order.to_sign));
  world.faults.set({ asset_id_race: true, ...faults });
  const shown = new Set();
  for (let round = 0; round < 6; round++) {
    await game.run(2);
    shown.add((await order.get()).asset_id);
  }
  expect(minted()).toHaveLength(1);
  expect([...shown]).toEqual(isFound ? [null, ...minted()] : [null]);
});

test('the id in a node’s reply is never shown, and history gives the true one late', async () => {
  const { game, world, alice, breed, minted } = await breeder();
  const order = await breed();
  await order.pay(await alice.sign(order.to_sign));
  world.faults.set({ history_404: true });
  await game.run(12);
  expect(await order.get()).toMatchObject({ step: 'done', asset_id: null });

  world.faults.clear();
  await game.run();
  expect([(await order.get()).asset_id]).toEqual(minted());
});

test('an unpaid order is swept a day later, with its refused payment', async () => {
  const { game, world, alice, breed } = await breeder();
  const order = await breed();
  world.faults.set({ player_out_of_cpu: true });
  await order.pay(await alice.sign(order.to_sign));
  await game.run(80, 10);
  expect(await order.get()).toMatchObject({ step: 'sign' });
  game.wait(25 * 3600);
  await game.run(2);
  const left = 'select from game.orders union all select from game.broadcasts';
  expect(await game.db.query(left)).toEqual([]);
});
