import { bananas } from '@bananas/domain/money/amount';
import { createOperatedGame } from '@bananas/sandbox/test-support/operated-game';
import { refusal, withdraw } from '@bananas/sandbox/test-support/player-actions';
import { expect, test } from 'vitest';

const STALE = refusal(409, 'state_changed');

async function start() {
  const game = await createOperatedGame();
  const alice = await game.player('alice');
  await alice.credit(bananas(100));
  const set = (fields: object, based_on?: number) =>
    game.asDeveloper('admin', { action: 'set_controls', ...fields, based_on });
  return { game, alice, set };
}

test('a Resume that arrives after a later Pause is refused', async () => {
  const { game, alice, set } = await start();
  const { version } = (await set({ withdrawals_paused: true })).body;
  expect(await set({ withdrawals_paused: true }, version)).toMatchObject({ status: 200 });
  const late = await set({ withdrawals_paused: false }, version);
  expect(await withdraw(alice, 1)).toMatchObject(refusal(503, 'withdrawals_paused'));
  expect(late).toMatchObject(STALE);

  const seen = await game.view('controls');
  expect((await set({ withdrawals_paused: false }, seen.version)).body).toMatchObject({
    withdrawals_paused: false,
  });
});

test('a late cap is refused, with all that came with it', async () => {
  const { game, set } = await start();
  const { version } = await game.view('controls');
  await set({ daily_withdrawal_cap: '5' });
  expect(await set({ daily_withdrawal_cap: null, mints_paused: true }, version)).toMatchObject(
    STALE,
  );
  expect(await set({ mints_paused: true }, version + 9)).toMatchObject(STALE);
  expect(await game.view('controls')).toMatchObject({
    daily_withdrawal_cap: 5,
    mints_paused: false,
  });
});

test('switches pressed together all hold, and so does one pressed twice', async () => {
  const { game, set } = await start();
  const { version } = await game.view('controls');
  const fields = ['staking_paused', 'mints_paused', 'withdrawals_paused', 'mints_paused'];
  const replies = await Promise.all(fields.map((field) => set({ [field]: true }, version)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(await game.view('controls')).toMatchObject(
    Object.fromEntries(fields.map((field) => [field, true])),
  );
});

test('a Refund that arrives after a later Retry is refused', async () => {
  const { game, alice } = await start();
  game.world.faults.set({ chain_down: true });
  const { id } = (await withdraw(alice, 5)).body;
  const based_on = (await game.view('queue')).version;
  await game.asDeveloper('admin', { action: 'retry', id, based_on });
  expect(await game.asDeveloper('admin', { action: 'refund', id, based_on })).toMatchObject(STALE);
  expect((await game.view('queue')).items).toMatchObject([{ refund: 'possible' }]);
});

test('the queue and the switches tell which jobs are signed, taken by a node or not', async () => {
  const { game, alice, set } = await start();
  game.world.faults.set({ chain_down: true });
  await withdraw(alice, 1);
  game.wait(1);
  game.world.faults.set({ chain_down: false, treasury_out_of_cpu: true });
  await withdraw(alice, 2, 'second');

  const controls = (await set({ withdrawals_paused: true })).body;
  expect(controls.signed).toEqual({ withdrawals: 1, mints: 0 });
  expect((await game.view('queue')).items).toMatchObject([
    { amount: 1, paused: true, signed: null },
    { amount: 2, paused: true, txid: null, signed: { expires_in: expect.closeTo(60, -1) } },
  ]);
  game.wait(70);
  expect((await game.view('queue')).items[1].signed).toEqual({ expires_in: 0 });
});

/** Every node has refused it, and would now take it. */
async function withSignedWithdrawal() {
  const { game, alice, set } = await start();
  game.world.faults.set({ treasury_out_of_cpu: true });
  const { id } = (await withdraw(alice, 5)).body;
  game.world.faults.clear();
  const sendings = () => game.world.nodeRequests.byKind.send_transaction;
  const press = async (action: string) => (await game.asDeveloper('admin', { action, id })).body;
  return { game, alice, set, sendings, press };
}

test('Refund does not send a withdrawal that no node has taken', async () => {
  const { sendings, press } = await withSignedWithdrawal();
  const before = sendings();
  expect((await press('refund')).items).toMatchObject([{ refund: 'asked', txid: null }]);
  expect(sendings()).toBe(before);
});
