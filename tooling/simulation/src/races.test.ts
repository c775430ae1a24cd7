// Needs a Postgres server in TEST_DATABASE_URL.
import { bananas, NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { describe, expect, test } from 'vitest';
import { audit } from '@bananas/cli/audit/audit';
import { breeder } from '@bananas/sandbox/test-support/breeder';
import { list, stake, withdraw } from '@bananas/sandbox/test-support/player-actions';
import { HAS_POSTGRES } from '@bananas/sandbox/test-support/test-database';
import { createTestGame, holding, type TestGame } from '@bananas/sandbox/test-support/test-game';

const LAND = LAND_TEMPLATES.common;

function atOnce<Result>(count: number, call: (index: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: count }, (_, index) => call(index)));
}

function tally(replies: { body: { code?: string } }[]) {
  const counts: Record<string, number> = {};
  for (const { body } of replies) counts[body.code ?? 'ok'] = (counts[body.code ?? 'ok'] ?? 0) + 1;
  return counts;
}

/** Two workers drain the work; then the books must agree with the chain. */
async function drainAndAudit(game: TestGame) {
  for (let round = 0; round < 6; round++) {
    game.wait(2);
    await atOnce(2, () => game.backend.runWorker());
  }
  expect((await audit(game.deps)).differences).toEqual([]);
}

// PGlite runs one transaction at a time, so it would pass these with no locks at all.
describe.skipIf(!HAS_POSTGRES)('races, which need TEST_DATABASE_URL', () => {
  test('50 withdrawals of one balance pay it once', async () => {
    const game = await createTestGame();
    const alice = await game.player('alice');
    await alice.credit(bananas(100));
    const replies = await atOnce(50, (i) => withdraw(alice, 100, `try ${i}`));
    expect(tally(replies)).toEqual({ ok: 1, insufficient_balance: 49 });
    await drainAndAudit(game);
    expect([await alice.balance(), game.world.balanceOf('alice')]).toEqual([0n, bananas(100)]);
  });

  test('50 copies of one withdrawal pay it once', async () => {
    const game = await createTestGame();
    const alice = await game.player('alice');
    await alice.credit(bananas(100));
    expect(tally(await atOnce(50, () => withdraw(alice, 1)))).toEqual({ ok: 50 });
    await drainAndAudit(game);
    expect(game.world.balanceOf('alice')).toBe(bananas(1));
  });

  test('breeds and withdrawals share one balance, and each fee is burned once', async () => {
    const { game, world, alice, breedFromBalance, minted } = await breeder();
    await alice.credit(bananas(5 * 1800));
    const burned = world.balanceOf(NULL_ACCOUNT);
    const orders = await atOnce(20, breedFromBalance);
    const [payments, withdrawals] = await Promise.all([
      atOnce(20, (i) => orders[i].pay()),
      atOnce(3, (i) => withdraw(alice, 1800, `try ${i}`)),
      atOnce(3, () => game.backend.runWorker()),
    ]);
    expect(tally([...payments, ...withdrawals])).toEqual({ ok: 5, insufficient_balance: 18 });
    await drainAndAudit(game);
    const { ok: bred } = tally(payments);
    expect([await alice.balance(), minted().length]).toEqual([0n, bred]);
    expect(world.balanceOf(NULL_ACCOUNT) - burned).toBe(bananas(bred * 1800));
  });

  test('30 seeds for one order buy one draw', async () => {
    const { game, alice, breedFromBalance, minted } = await breeder();
    await alice.credit(bananas(100_000));
    const order = await breedFromBalance();
    const replies = await atOnce(30, (i) => order.pay(String(i).padStart(64, '0')));
    expect(tally(replies)).toEqual({ ok: 1, order_paid: 29 });
    await drainAndAudit(game);
    expect([await alice.balance(), minted().length]).toEqual([bananas(98_200), 1]);
  });

  test('withdrawals by many stop exactly at the daily cap', async () => {
    const game = await createTestGame();
    await game.db.query('update game.controls set daily_withdrawal_cap = $1', [`${bananas(30)}`]);
    const players = await atOnce(20, (i) => game.player(`player${String.fromCharCode(97 + i)}`));
    for (const player of players) await player.credit(bananas(10));
    expect(tally(await atOnce(20, (i) => withdraw(players[i], 10)))).toEqual({
      ok: 3,
      daily_cap: 17,
    });
  });

  test('refunds amid withdrawals never deadlock, for a name that sorts before the outbox', async () => {
    const game = await createTestGame();
    const player = await game.player('1st.wam');
    await player.credit(bananas(100));
    game.world.faults.set({ treasury_empty: true });
    await atOnce(25, (i) => withdraw(player, 1, `refused ${i}`));
    game.wait(45);
    await game.run(2);
    game.wait(20);

    const [replies] = await Promise.all([
      atOnce(25, (i) => withdraw(player, 1, `new ${i}`)),
      atOnce(3, () => game.backend.runWorker()),
    ]);
    expect(tally(replies)).toEqual({ ok: 25 });
    expect(tally(await atOnce(25, (i) => withdraw(player, 1, `refused ${i}`)))).toEqual({
      withdrawal_refunded: 25,
    });
    expect(await player.balance()).toBe(bananas(75));
  });

  test('50 submissions of one payment, to five orders, mint once', async () => {
    const { game, alice, breed, minted, spent } = await breeder();
    const orders = await atOnce(5, breed);
    const signed = await alice.sign(orders[0].to_sign);
    const replies = await atOnce(50, (i) => orders[i % 5].pay(signed));
    expect(tally(replies)).toEqual({ ok: 10, payment_used: 40 });
    await drainAndAudit(game);
    expect([minted().length, spent()]).toEqual([1, bananas(1800)]);
  });

  test('ten followers with no lease between them settle each payment and payout once', async () => {
    const { game, alice, breed, minted, spent } = await breeder();
    await alice.credit(bananas(20));
    await atOnce(20, (i) => withdraw(alice, 1, `try ${i}`));
    for (const order of await atOnce(5, breed)) await order.pay(await alice.sign(order.to_sign));
    await game.db.transaction((tx) =>
      tx.script(`
        create function game.no_lease() returns trigger language plpgsql
          as $$ begin return old; end $$;
        create trigger no_lease before update on game.block_follower
          for each row execute function game.no_lease()`),
    );
    for (let round = 0; round < 3; round++) {
      game.wait(4);
      const errors = await atOnce(10, () => game.backend.runWorker());
      expect(errors.flatMap(Object.values).filter(Boolean)).toEqual([]);
    }
    await drainAndAudit(game);
    expect([minted().length, spent()]).toEqual([5, bananas(5 * 1800 - 20)]);
  });

  test('a claim, an unstake, the worker and a buyer’s stake pay the seller once', async () => {
    const game = await createTestGame();
    const alice = await game.player('alice', { assets: [{ template_id: LAND, count: 20 }] });
    const bob = await game.player('bob');
    const stakeIds = await stake(alice);
    await game.run(4);
    game.advanceDays(30);
    game.world.transferAssets('alice', 'bob', alice.ids);
    game.wait(2);

    const buy = (nft_id: string) => bob.call('staking', { action: 'stake', owner: 'bob', nft_id });
    const [replies] = await Promise.all([
      atOnce(20, (i) =>
        Promise.all([
          alice.call('staking', { action: 'claim', stake_id: stakeIds[i] }),
          alice.call('staking', { action: 'unstake', stake_id: stakeIds[i] }),
          buy(alice.ids[i]),
        ]),
      ),
      game.backend.runWorker(),
    ]);
    expect(replies.flat().filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
    await Promise.all(alice.ids.map(buy));
    await drainAndAudit(game);
    expect(await list(alice)).toMatchObject({ stakes: [], pending: 20 * 3000 });
    expect((await list(bob)).stakes).toMatchObject(alice.ids.map(() => ({ month_idx: 1 })));
  });

  test('stakes stop exactly at the pool’s limit', async () => {
    const game = await createTestGame({ env: { REWARD_POOL: String(7 * 6000) } });
    const players = await atOnce(25, (i) =>
      game.player(`player${String.fromCharCode(97 + i)}`, holding(LAND)),
    );
    const replies = await atOnce(25, (i) => {
      const { name: owner, ids, call } = players[i];
      return call('staking', { action: 'stake', owner, nft_id: ids[0] });
    });
    expect(tally(replies)).toEqual({ ok: 7, pool_full: 18 });
    await drainAndAudit(game);
  });

  test('overlapping batches in opposite orders, amid withdrawals, never deadlock', async () => {
    const game = await createTestGame();
    const assets = [{ template_id: CHILD_TEMPLATES.common, count: 200 }];
    const alice = await game.player('alice', { assets });
    await alice.credit(bananas(20));
    const overlap = (ids: string[], i: number) => {
      const some = ids.slice(i * 5, i * 5 + 105);
      return i % 2 ? some.toReversed() : some;
    };

    const stakes = await atOnce(20, (i) =>
      alice.call('staking', { action: 'stake', owner: 'alice', nft_ids: overlap(alice.ids, i) }),
    );
    const stakeIds = (await list(alice)).stakes.map(({ id }) => id);
    game.advanceDays(30);
    const settles = await atOnce(20, (i) =>
      Promise.all([
        alice.call('staking', { action: 'claim', stake_ids: overlap(stakeIds, i) }),
        alice.call('staking', { action: 'unstake', stake_ids: overlap(stakeIds, 19 - i) }),
        withdraw(alice, 1, `try ${i}`),
      ]),
    );
    expect(tally([...stakes, ...settles.flat()])).toEqual({ ok: 80 });
    await drainAndAudit(game);
    expect(await list(alice)).toMatchObject({ stakes: [], pending: 200 * 1000 });
  });
});
