import { bananas, NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { commitTo } from '@bananas/domain/orders/draw';
import { breeder, MYTHIC } from '@bananas/sandbox/test-support/breeder';
import { openFromBalance, refusal } from '@bananas/sandbox/test-support/player-actions';
import { holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';
import { drawChild } from '../contract/draw';

const SEED = 'c4'.repeat(32);

async function withBalance(amount = 5000, options = {}) {
  const parts = await breeder(options);
  await parts.alice.credit(bananas(amount));
  const burnedBefore = parts.world.balanceOf(NULL_ACCOUNT);
  const burned = () => parts.world.balanceOf(NULL_ACCOUNT) - burnedBefore;
  return { ...parts, burned };
}

test('a breed is debited, drawn and minted in one call, and the treasury burns its fee', async () => {
  const { game, world, alice, breedFromBalance, minted, spent, burned } = await withBalance();
  const totals = async () => (await game.call('staking', { action: 'totals' })).body.burned;
  const [treasury, shown] = [world.balanceOf(world.treasury), await totals()];
  const order = await breedFromBalance();
  expect(order).not.toHaveProperty('to_sign');
  expect(order.order).toMatchObject({ pay: 'balance', balance_proof: null });

  const { status, body } = await order.pay(SEED);
  expect([status, body.outcome, body.rarity]).toEqual([200, 'mint', 'mythic']);
  expect(minted()).toEqual([body.order.likely_asset_id]);
  expect(commitTo(body.proof.seed)).toBe(order.commitment);
  const drawn = drawChild({ ...body.proof, playerSeed: SEED }, body.proof.rules.chances);
  expect(body.proof).toMatchObject({ player_seed: SEED, roll: drawn.roll });
  expect([await alice.balance(), spent()]).toEqual([bananas(3200), 0n]);

  await game.run(20);
  expect(burned()).toBe(bananas(1800));
  expect(treasury - world.balanceOf(world.treasury)).toBe(bananas(1800));
  expect(await totals()).toBe(shown + 1800);
  expect(await order.get()).toMatchObject({ step: 'done', asset_id: minted()[0] });
});

test('a pass is paid the same way, and shows once in the history of the balance', async () => {
  const { game, world } = await breeder();
  const bob = await game.player('bob');
  await bob.credit(bananas(8000));
  expect((await (await openFromBalance(bob)).pay()).body).toMatchObject({ status: 'done' });
  expect(world.assetsOf('bob').map((id) => world.templateOf(id))).toEqual([PASS_TEMPLATE]);

  const read = async (balance?: string) => (await bob.call('history', { balance })).body.items;
  const pass = { title: 'Breed Pass', amount: 8000, direction: 'out', balance: 'off_chain' };
  expect((await read()).filter(({ direction }) => direction === 'out')).toMatchObject([pass]);
  expect(await read('off_chain')).toEqual(await read());
  expect(await read('wallet')).toEqual([]);
});

test('a draw of nothing costs its fee, and the player’s seed changes the roll', async () => {
  const { game, world } = await breeder();
  const common = CHILD_TEMPLATES.common;
  const bob = await game.player('bob', holding(common, common, PASS_TEMPLATE));
  await bob.credit(bananas(250 * 30));
  const outcomes: string[] = [];
  for (let count = 0; count < 30; count++) {
    const { body } = await (await openFromBalance(bob, bob.ids[0], bob.ids[1])).pay(SEED);
    outcomes.push(body.outcome);
    const rollWith = (playerSeed: string) => drawChild({ ...body.proof, playerSeed }, []).roll;
    const others = ['00', '01', '02'].map((byte) => rollWith(byte.repeat(32)));
    expect(others).not.toEqual(others.map(() => body.proof.roll));
  }
  expect(outcomes).toContain('nothing');
  expect(world.assetsOf('bob')).toHaveLength(3 + outcomes.filter((each) => each === 'mint').length);
  expect(await bob.balance()).toBe(0n);
});

test('a repeat is answered alike and takes nothing, and another seed is refused', async () => {
  const { alice, breedFromBalance, minted } = await withBalance();
  const order = await breedFromBalance();
  const first = await order.pay(SEED);
  expect((await order.pay(SEED)).body.proof).toEqual(first.body.proof);
  expect(await order.pay('d5'.repeat(32))).toMatchObject(refusal(409, 'order_paid'));
  expect([await alice.balance(), minted().length]).toEqual([bananas(3200), 1]);
});

test('a refused payment takes nothing and shows no seed, and the order can be paid later', async () => {
  const { game, world, alice, breedFromBalance } = await withBalance(1799);
  const order = await breedFromBalance();
  expect(await order.pay()).toMatchObject(refusal(400, 'insufficient_balance'));
  await alice.credit(bananas(1));

  await game.db.query('update game.controls set mints_paused = true');
  expect(await order.pay()).toMatchObject(refusal(503, 'mints_paused'));
  await game.db.query('update game.controls set mints_paused = false');
  await game.player('bob');
  world.transferAssets('alice', 'bob', [alice.ids[0]]);
  expect(await order.pay()).toMatchObject(refusal(403, 'not_owner'));
  expect(await order.get()).toMatchObject({ step: 'sign', balance_proof: null });
  expect(await alice.balance()).toBe(bananas(1800));

  world.transferAssets('bob', 'alice', [alice.ids[0]]);
  expect((await order.pay()).status).toBe(200);
});

test('each order takes only its own kind of payment', async () => {
  const { alice, breed, breedFromBalance } = await withBalance();
  const [onChain, offChain] = [await breed(), await breedFromBalance()];
  const signed = await alice.sign(onChain.to_sign);
  for (const reply of [
    await offChain.pay(SEED, { signed }),
    await offChain.pay(SEED, { signed, player_seed: undefined }),
    await offChain.pay(SEED, { order_id: onChain.order_id }),
    await offChain.pay('c4'),
    await offChain.pay('z'.repeat(64)),
  ]) {
    expect(reply).toMatchObject(refusal(400, 'bad_request'));
    expect(reply.body.error).toContain('player_seed');
  }
  expect(await alice.balance()).toBe(bananas(5000));
});

test('an expired order reveals its seed, and then takes no payment by any clock', async () => {
  const { game, breed, breedFromBalance } = await withBalance();
  const [order, onChain] = [await breedFromBalance(), await breed()];
  game.wait(15 * 60 + 1);
  await game.run(20);
  const { step, balance_proof: proof } = await order.get();
  expect([step, commitTo(proof.seed), proof.player_seed]).toEqual([
    'expired',
    order.commitment,
    null,
  ]);
  expect(await onChain.get()).toMatchObject({ step: 'expired', proof: null, balance_proof: null });

  await game.db.query(`update game.orders set expires_at = expires_at + interval '1 hour'`);
  expect(await order.pay()).toMatchObject(refusal(410, 'order_expired'));
  game.wait(3 * 86_400);
  await game.run(2);
  expect((await order.get()).balance_proof).toEqual(proof);
});

test('the cooldown holds across both ways to pay', async () => {
  const { alice, breed, breedFromBalance } = await withBalance(5000, {
    env: { BREED_COOLDOWN_HOURS: '1' },
  });
  const [first, second, onChain] = [
    await breedFromBalance(),
    await breedFromBalance(),
    await breed(),
  ];
  await first.pay();
  expect(await second.pay()).toMatchObject(refusal(409, 'cooldown'));
  expect(await onChain.pay(await alice.sign(onChain.to_sign))).toMatchObject(
    refusal(409, 'cooldown'),
  );
});

test('a mint that cannot be sent is pending with its result, and the worker ends it', async () => {
  const { game, world, breedFromBalance, minted } = await withBalance();
  const order = await breedFromBalance();
  world.faults.set({ minter_out_of_cpu: true });
  expect(await order.pay()).toMatchObject({
    status: 202,
    body: { order: { step: 'mint', template_id: MYTHIC, balance_proof: {} } },
  });
  world.faults.clear();
  await game.run(20);
  expect(minted()).toHaveLength(1);
});

test('a burn that cannot land is never refunded, fails a check, and burns once when it can', async () => {
  const { game, world, breedFromBalance, burned } = await withBalance();
  const isHealthy = async () =>
    (await game.call('health', undefined)).body.checks.find(({ name }) => name === 'fees').ok;
  world.faults.set({ treasury_empty: true });
  await (await breedFromBalance()).pay();
  await game.run(1000, 20);
  await (await breedFromBalance()).pay();
  expect([burned(), await isHealthy()]).toEqual([0n, false]);
  world.faults.clear();
  await game.run(1200, 20);
  expect([burned(), await isHealthy()]).toEqual([bananas(3600), true]);
});
