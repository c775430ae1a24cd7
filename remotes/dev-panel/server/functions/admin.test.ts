import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import {
  list,
  openOrder,
  refusal,
  stake,
  withdraw,
} from '@bananas/sandbox/test-support/player-actions';
import { createOperatedGame } from '@bananas/sandbox/test-support/operated-game';
import { holding } from '@bananas/sandbox/test-support/test-game';

test('lists every user, however small Supabase makes its pages', async () => {
  const all = Array.from({ length: 23 }, (_, index) => ({
    id: `user-${index}`,
    email: '',
    created_at: '2030-01-01T00:00:00Z',
    user_metadata: { username: `name-${index}`, fullName: 'Full Name', full_name: 5 },
  }));
  const game = await createOperatedGame({
    standIn: ({ pathname, searchParams }) => {
      if (!pathname.endsWith('/admin/users')) return undefined;
      const page = Number(searchParams.get('page'));
      const headers = { 'x-total-count': '23', link: '</admin/users?page=12>; rel="last"' };
      return Response.json({ users: all.slice(page * 2 - 2, page * 2) }, { headers });
    },
  });

  const { users, total } = (await game.asDeveloper('admin?users=1')).body;
  expect([users.length, total]).toEqual([23, 23]);
  expect(users[22]).toMatchObject({ email: null, username: 'name-22', full_name: 'Full Name' });
});

test('weighs the treasury against balances and unclaimed rewards, across halvings', async () => {
  const game = await createOperatedGame();
  const { common } = LAND_TEMPLATES;
  const alice = await game.player('alice', holding(common, common, CHILD_TEMPLATES.mythic));
  await alice.credit(bananas(700));
  await stake(alice, alice.ids.slice(0, 1));
  game.advanceDays(10);
  await stake(alice, alice.ids.slice(1));
  game.advanceDays(36);

  const funds = await game.view('funds');
  const { stakes } = await list(alice);
  expect(stakes.map((each) => each.pending_tokens)).toEqual([17_600, 3_300, 3_800]);
  expect(funds).toMatchObject({ owed: 700, unclaimed: 24_700, per_day: 366.66666666, stakes: 3 });
  const spare = game.world.balanceOf(game.world.treasury) - bananas(25_400);
  expect(funds.treasury).toMatchObject({
    spare_units: String(spare),
    days_left: Number(spare / 366_66666666n),
  });
  expect(funds.year.map(({ day }) => day)).toEqual([...Array(13).keys()].map((at) => at * 30));
  expect(funds.year[12].steady).toBeCloseTo(132_000);
  expect(funds.pool.remainder).toBe(80_000_000 - 24_700);
  expect(await game.view('account&account=alice')).toMatchObject({
    balance: 700,
    active_stakes: 3,
  });

  game.advanceDays(90);
  const pending = (await list(alice)).stakes.map((each) => each.pending_tokens);
  expect(24_700 + funds.year[3].halving).toBeCloseTo(pending[0] + pending[1] + pending[2]);
});

test('views answer through an outage, and say which part is unknown', async () => {
  const game = await createOperatedGame();
  const unknown = { unknown: expect.any(String) };
  game.world.faults.set({ index_host_down: true, minter_out_of_cpu: true });
  await game.run(2);
  expect(await game.view('health')).toMatchObject({
    signers: [{ role: 'minter', resources: { cpu: { available: 0 } } }, { role: 'treasury' }],
    indexes: [{ lag: unknown }, { lag: 0 }],
  });

  game.world.faults.set({ chain_down: true, index_down: true });
  await game.run(2);
  game.wait(400);
  const health = await game.view('health');
  expect(health.signers).toMatchObject([{ resources: unknown }, { resources: unknown }]);
  expect(health.follower.lag).toBeGreaterThan(health.follower.limit);
  expect(health.worker).toContainEqual({
    step: 'moves',
    seconds_ago: 400,
    error: expect.any(String),
  });
  expect(await game.view('funds')).toMatchObject({ treasury: unknown, owed: 0 });
});

test('a change to the controls takes effect and leaves the others as they were', async () => {
  const game = await createOperatedGame();
  const alice = await game.player('alice');
  await alice.credit(bananas(100));
  const change = (fields: object) =>
    game.asDeveloper('admin', { action: 'set_controls', ...fields });

  await change({ daily_withdrawal_cap: '10.5' });
  expect((await change({ staking_paused: true })).body).toMatchObject({
    staking_paused: true,
    mints_paused: false,
    daily_withdrawal_cap_units: '1050000000',
  });
  expect(await withdraw(alice, 11)).toMatchObject(refusal(409, 'daily_cap'));
  expect(await change({ daily_withdrawal_cap: '-1' })).toMatchObject(refusal(400, 'bad_request'));
  await change({ daily_withdrawal_cap: null });
  await withdraw(alice, 11);
  expect(await game.view('controls')).toMatchObject({ staking_paused: true, withdrawn: 11 });
});

test('a retry sends a stuck withdrawal without waiting for the worker', async () => {
  const game = await createOperatedGame();
  const alice = await game.player('alice');
  await alice.credit(bananas(5));
  game.world.faults.set({ chain_down: true });
  await withdraw(alice, 5);
  const { items } = await game.view('queue');
  expect(items).toMatchObject([{ kind: 'withdrawal', account: 'alice', amount: 5, stuck: true }]);

  game.world.faults.clear();
  const retried = await game.asDeveloper('admin', { action: 'retry', id: items[0].id });
  expect(retried.body.items).toMatchObject([{ stuck: false, txid: expect.any(String) }]);
  expect(game.world.balanceOf('alice')).toBe(bananas(5));
  const stranger = { action: 'retry', id: crypto.randomUUID() };
  expect(await game.asDeveloper('admin', stranger)).toMatchObject(refusal(404, 'item_not_found'));
});

test('a paid order that cannot be minted is refunded once, however often it is asked', async () => {
  const game = await createOperatedGame();
  const alice = await game.player('alice', { bananas: 8_000 });
  const order = await openOrder(alice);
  await order.pay(await alice.sign(order.to_sign));
  const refund = () => game.asDeveloper('admin', { action: 'refund', id: order.order_id });
  expect((await game.view('queue')).items).toMatchObject([
    { step: 'payment', refund: 'too_early' },
  ]);
  expect(await refund()).toMatchObject(refusal(409, 'not_refundable'));

  game.world.faults.set({ minter_out_of_cpu: true });
  await game.run(10);
  expect((await refund()).body.items).toMatchObject([
    { kind: 'pass', step: 'mint', refund: 'asked' },
  ]);
  await game.run(100, 10);

  expect(await refund()).toMatchObject({
    status: 200,
    body: { items: [], total: 0, refunds: [{ kind: 'pass', amount: 8_000, outcome: 'refunded' }] },
  });
  expect(await alice.balance()).toBe(bananas(8_000));
  expect((await game.view('orders&account=alice')).orders).toMatchObject([{ step: 'refunded' }]);
  expect((await game.view('history&account=alice')).entries).toMatchObject([
    { kind: 'order_refund' },
  ]);
});

test('a refund is reported as lapsed when the withdrawal lands after all', async () => {
  const game = await createOperatedGame();
  const alice = await game.player('alice');
  await alice.credit(bananas(5));
  const { id, txid } = (await withdraw(alice, 5)).body;
  expect(await game.view('funds')).toMatchObject({ owed: 0 });
  await game.asDeveloper('admin', { action: 'refund', id });
  await game.run(10);
  expect((await game.view('queue')).refunds).toMatchObject([{ id, txid, outcome: 'lapsed' }]);
});

test('the developer gets the checks of `health`, with what is wrong and their age', async () => {
  const game = await createOperatedGame();
  game.world.faults.set({ minter_out_of_ram: true });
  await game.run(30, 30);
  game.wait(7);
  const { checks, ...rest } = await game.view('checks');
  expect(rest).toEqual({ seconds_ago: 7, webhook: null });
  expect(checks.filter(({ is_advice }) => !is_advice)).toMatchObject(
    (await game.call('health', undefined)).body.checks,
  );
  expect(checks.filter(({ ok }) => !ok)).toMatchObject([
    { problem: expect.stringMatching(/minter bananasmints is low on RAM\. Buy RAM/) },
  ]);
});
