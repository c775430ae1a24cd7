import { addRules } from '@bananas/breeding/server';
import { bananas, NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { breeder } from '@bananas/sandbox/test-support/breeder';
import { refusal, stake, withdraw } from '@bananas/sandbox/test-support/player-actions';
import type { TestGame } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';
import { adoptPayouts } from './adopt-payouts';
import { audit } from './audit';

/** Copies every table, and gives the function that puts the copies back. */
async function backUp({ db }: TestGame) {
  const rows = await db.query<{ name: string }>(
    `select tablename as name from pg_tables where schemaname = 'game'`,
  );
  const forEach = (write: (name: string) => string) =>
    rows.map(({ name }) => write(name)).join(';');
  await db.transaction((tx) =>
    tx.script(`drop schema if exists backup cascade; create schema backup;
      ${forEach((name) => `create table backup.${name} as table game.${name}`)}`),
  );
  return () =>
    db.transaction((tx) =>
      tx.script(`set local session_replication_role = replica;
        ${forEach((name) => `delete from game.${name}`)};
        ${forEach((name) => `insert into game.${name} overriding system value table backup.${name}`)}`),
    );
}

/** Alice has had Land that earns 320 a day staked for a day. */
async function played() {
  const parts = await breeder();
  const [stake_id] = await stake(parts.alice, [parts.alice.ids[3]]);
  parts.game.advanceDays(1);
  const claim = () => parts.alice.call('staking', { action: 'claim', stake_id });
  async function payForBreed() {
    const order = await parts.breed();
    await order.pay(await parts.alice.sign(order.to_sign));
  }
  return { ...parts, claim, payForBreed };
}

test('a sound game has no differences, also with work in flight', async () => {
  const { game, alice, claim, payForBreed } = await played();
  await claim();
  await withdraw(alice, 100);
  await payForBreed();
  await game.run();
  await withdraw(alice, 100, 'second');
  game.wait(0.5);
  expect(await audit(game.deps)).toEqual({ differences: [], notes: [] });
});

test('a payment is set against its order’s own price, not the one in force', async () => {
  const { game, payForBreed } = await played();
  await payForBreed();
  await game.run();
  const breed_fees = { ...FIRST_RULES.breed_fees, mythic: 3000 };
  await addRules(game.deps, { ...FIRST_RULES, breed_fees }, 1);
  expect(await audit(game.deps)).toEqual({ differences: [], notes: [] });

  await game.db.query('update game.orders set price = $1', [String(bananas(3000))]);
  expect((await audit(game.deps)).differences).toEqual([
    expect.stringMatching(/costs 3000\.0+ BANANAS, but \w+ burned 1800\./),
  ]);
});

test('each difference is named', async () => {
  const { game, world, alice, claim } = await played();
  await claim();
  await withdraw(alice, 100);
  await game.run(4);
  await game.db.query(`update game.balances set balance = balance + 1 where account = 'alice'`);
  await game.db.query('update game.pool set parent_power = 7');
  await game.db.query(`update game.broadcasts set txid = 'f00d'`);
  world.transferTokens(world.treasury, 'alice', world.balanceOf(world.treasury));
  world.transferTokens('alice', 'eosio.null', bananas(5), 'BREED FEE');
  game.wait(1);

  expect(await audit(game.deps)).toEqual({
    differences: [
      'The balance of alice is 220.00000001, but should be 220.',
      'The parents’ power is 7, but their stakes add up to 0.',
      expect.stringContaining('sent 100 BANANAS to alice, and the database does not know it'),
      expect.stringContaining('history lacks f00d'),
      'The treasury holds 0 BANANAS, but collectors are owed 220.00000001.',
    ],
    notes: [expect.stringContaining('burned 5.00000000 BANANAS of alice as "BREED FEE"')],
  });
});

test('after a restore nothing is signed until the lost payouts are adopted', async () => {
  const { game, alice, claim, payForBreed, minted, spent } = await played();
  await payForBreed();
  const restore = await backUp(game);
  await claim();
  await withdraw(alice, 300);
  await game.run();
  await restore();

  // A request that comes before the worker's first round must not sign either.
  await claim();
  expect(await withdraw(alice, 20, 'early')).toMatchObject({ status: 202 });
  await game.run();
  expect((await game.backend.runWorker()).payouts).toContain('restore from a backup');
  expect(await withdraw(alice, 300, 'again')).toEqual(refusal(503, 'signing_stopped'));
  expect((await audit(game.deps)).differences).toHaveLength(2);

  expect(await adoptPayouts(game.deps)).toHaveLength(2);
  await game.run();
  expect((await audit(game.deps)).differences).toEqual([]);
  expect([minted().length, spent(), await alice.balance()]).toEqual([1, bananas(1800 - 320), 0n]);
});

test('a lost withdrawal is charged to lost rewards first, then to the pool', async () => {
  const { game, alice, claim } = await played();
  const restore = await backUp(game);
  await claim();
  await alice.credit(bananas(80));
  await withdraw(alice, 400);
  await game.run(4);
  await restore();

  expect(await adoptPayouts(game.deps)).toEqual([expect.stringContaining('80 BANANAS charged')]);
  expect((await claim()).body.credited).toBe(0);
  expect((await game.call('staking', { action: 'totals' })).body.paid).toBe(400);
});

test('a restore while history is behind pays nothing twice, and nothing says that all is well', async () => {
  const { game, world, alice } = await breeder();
  await alice.credit(bananas(300));
  const before = world.balanceOf('alice');
  const restore = await backUp(game);
  world.faults.set({ history_stalled: true });
  game.wait(1);
  await withdraw(alice, 300);
  await game.run(60, 10);
  await restore();

  expect(await withdraw(alice, 300, 'again')).toMatchObject({ status: 202 });
  await game.run(900, 30);
  expect(world.balanceOf('alice') - before).toBe(bananas(300));
  expect((await game.call('health', undefined)).status).toBe(503);
  await expect(audit(game.deps)).rejects.toThrow(/not known .* History host .* behind/);

  world.faults.clear();
  await game.run(120, 10);
  expect(await adoptPayouts(game.deps)).toEqual([expect.not.stringContaining('charged')]);
  await game.run(120, 10);
  expect([world.balanceOf('alice') - before, await alice.balance()]).toEqual([bananas(300), 0n]);
  expect((await audit(game.deps)).differences).toEqual([]);
});

test.for(['history_host_stalled', 'history_host_gap', 'history_host_partial'])(
  'with %s, the second host shows a lost payout, and the audit calls none missing',
  async (fault) => {
    const { game, world, alice } = await played();
    await alice.credit(bananas(300));
    await withdraw(alice, 100, 'kept');
    await game.run();
    const restore = await backUp(game);
    world.faults.set({ [fault]: fault !== 'history_host_partial' });
    game.wait(1);
    await withdraw(alice, 200, 'lost');
    await game.run(60, 10);
    world.faults.set({ [fault]: true });
    expect((await audit(game.deps)).differences).toEqual([]);

    await restore();
    await game.run(2);
    expect(await withdraw(alice, 200, 'again')).toEqual(refusal(503, 'signing_stopped'));
  },
);

test.for(['history_host_gap', 'history_host_partial'])(
  'with %s and no second host, nothing is signed and the audit says that it does not know',
  async (fault) => {
    const { game, world, alice } = await breeder({
      env: { HISTORY_HOSTS: 'http://127.0.0.1:4000' },
    });
    await alice.credit(bananas(300));
    game.wait(60);
    world.faults.set({ [fault]: true });
    game.wait(60);
    expect(await withdraw(alice, 100)).toMatchObject({ status: 202 });
    expect((await game.backend.runWorker()).payouts).toMatch(/^No history host/);
    await expect(audit(game.deps)).rejects.toThrow('It is not known whether');
  },
);

test('fees from the balance are reconciled, also those of a burn that a restore has lost', async () => {
  const { game, world, alice, breedFromBalance } = await played();
  await alice.credit(bananas(5000));
  const burned = world.balanceOf(NULL_ACCOUNT);
  await (await breedFromBalance()).pay();
  expect(await audit(game.deps)).toEqual({
    differences: [],
    notes: ['1,800 BANANAS of fees are waiting to be burned.'],
  });
  const restore = await backUp(game);
  await (await breedFromBalance()).pay();
  await game.run(20);
  expect(await audit(game.deps)).toEqual({ differences: [], notes: [] });

  await restore();
  await game.run(20);
  await adoptPayouts(game.deps);
  await game.run(20);
  expect(await audit(game.deps)).toEqual({ differences: [], notes: [] });
  expect(world.balanceOf(NULL_ACCOUNT) - burned).toBe(bananas(3600));

  await game.db.query(`update game.orders set price = price + 1 where pay = 'balance'`);
  expect((await audit(game.deps)).differences).toEqual([
    'What alice paid for orders from the balance is 1,800, but should be 1,800.00000001.',
  ]);
});
