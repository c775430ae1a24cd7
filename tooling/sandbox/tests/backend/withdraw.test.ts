import { bananas } from '@bananas/domain/money/amount';
import { expect, test } from 'vitest';
import { history, refusal, withdraw } from '../../src/test-support/player-actions';
import { createTestGame } from '../../src/test-support/test-game';

async function withBalance(env = {}) {
  const game = await createTestGame({ env });
  const alice = await game.player('alice');
  await alice.credit(bananas(100));
  const holdings = async () => [await alice.balance(), game.world.balanceOf('alice')];
  return { game, faults: game.world.faults, alice, holdings };
}

test('a withdrawal arrives on chain once, however often it is asked for', async () => {
  const { game, alice, holdings } = await withBalance();
  const { body } = await withdraw(alice, '40.00000001');
  expect(body).toMatchObject({ status: 'sent', amount_units: '4000000001' });
  await game.run(4);
  expect((await withdraw(alice, 40.00000001)).body).toMatchObject({
    status: 'done',
    txid: body.txid,
  });
  expect(await holdings()).toEqual([5_999_999_999n, 4_000_000_001n]);
  expect((await history(alice)).entries[0]).toMatchObject({ state: 'done', txid: body.txid });
  expect(await withdraw(alice, 41)).toEqual(refusal(409, 'request_id_reused'));
});

test('equal withdrawals in one block are two transfers', async () => {
  const { alice, holdings } = await withBalance();
  await withdraw(alice, 50, 'first');
  await withdraw(alice, 50, 'second');
  expect(await holdings()).toEqual([0n, bananas(100)]);
});

test('an amount that is not exact, positive and covered is refused', async () => {
  const { alice, holdings } = await withBalance();
  for (const amount of [
    0,
    -1,
    '',
    '1e2',
    '1,5',
    ' 1',
    0.1 + 0.2,
    '1.000000001',
    1e-9,
    1e21,
    null,
  ]) {
    expect(await withdraw(alice, amount)).toMatchObject({
      status: 400,
      body: { error: expect.stringMatching(/^amount /) },
    });
  }
  expect(await withdraw(alice, 1e-8)).toEqual(refusal(400, 'amount_too_small'));
  expect(await withdraw(alice, '100.00000001')).toEqual(refusal(400, 'insufficient_balance'));
  expect((await alice.call('withdraw', { waxTo: 'alice', amount: 1 })).body.error).toBe(
    'request_id is missing.',
  );
  expect(await holdings()).toEqual([bananas(100), 0n]);
});

test.each(['lose_broadcast_reply', 'drop_broadcast', 'fork', 'chain_down', 'treasury_out_of_cpu'])(
  'a withdrawal is paid once after a spell of %s',
  async (fault) => {
    const { game, faults, alice, holdings } = await withBalance();
    faults.set({ [fault]: true, history_404: true });
    expect([200, 202]).toContain((await withdraw(alice, 60)).status);
    await game.run(10);
    faults.set({ [fault]: false });
    await game.run(200, 10);
    expect(await holdings()).toEqual([bananas(40), bananas(60)]);
    expect((await withdraw(alice, 60)).body.status).toBe('done');
    expect(await game.db.query('select signings from game.jobs')).toEqual([{ signings: 1 }]);
  },
);

test('a withdrawal that expired unseen is signed again, and paid once', async () => {
  const { game, faults, alice, holdings } = await withBalance();
  faults.set({ drop_broadcast: true });
  const dropped = (await withdraw(alice, 60)).body.txid;
  game.wait(120);
  faults.clear();
  await game.run(10);
  expect((await history(alice)).entries[0]).toMatchObject({
    state: 'done',
    txid: expect.not.stringMatching(dropped),
  });
  expect(await holdings()).toEqual([bananas(40), bananas(60)]);
});

test('a refused withdrawal is refunded, but only when it can no longer land', async () => {
  const { game, faults, alice, holdings } = await withBalance();
  faults.set({ treasury_empty: true });
  expect(await withdraw(alice, 60)).toMatchObject({
    status: 202,
    body: { status: 'pending', notice: 'The game’s treasury needs refilling. We keep trying.' },
  });
  await game.run(60, 10);
  expect(await holdings()).toEqual([bananas(40), 0n]);
  await game.run(20, 10);
  expect(await holdings()).toEqual([bananas(100), 0n]);
  expect(await withdraw(alice, 60)).toEqual(refusal(409, 'withdrawal_refunded'));
  expect((await history(alice)).entries[0]).toMatchObject({
    kind: 'withdrawal',
    state: 'refunded',
  });
});

test('the daily cap counts everyone, over 24 real hours', async () => {
  const { game, alice } = await withBalance();
  const bob = await game.player('bob');
  await bob.credit(bananas(100));
  await game.db.query('update game.controls set daily_withdrawal_cap = $1', [`${bananas(100)}`]);
  await withdraw(alice, 70);
  expect((await withdraw(bob, 31)).body.error).toContain('room for 30 BANANAS');
  game.wait(86_400);
  expect((await withdraw(bob, 31)).status).toBe(200);
});

test('a pause refuses new withdrawals and holds back unsigned ones', async () => {
  const { game, faults, alice, holdings } = await withBalance();
  faults.set({ chain_down: true });
  game.wait(10);
  await withdraw(alice, 10);
  await game.db.query('update game.controls set withdrawals_paused = true');
  faults.clear();
  await game.run(4);
  expect(await withdraw(alice, 10, 'second')).toEqual(refusal(503, 'withdrawals_paused'));
  expect(await holdings()).toEqual([bananas(90), 0n]);
  await game.db.query('update game.controls set withdrawals_paused = false');
  await game.run(4);
  expect(await holdings()).toEqual([bananas(90), bananas(10)]);
});
