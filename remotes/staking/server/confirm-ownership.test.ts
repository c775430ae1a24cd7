import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { packAction } from '@bananas/sandbox/chain/contracts';
import { expect, test } from 'vitest';
import { list, refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';

/** Alice has two Lands that earn 100 a day each, last confirmed 40 days after she staked them. */
async function fortyDaysIn(faults = {}) {
  const game = await createTestGame();
  game.world.faults.set(faults);
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common, LAND_TEMPLATES.common));
  const bob = await game.player('bob');
  const stake_ids = await stake(alice);
  await game.run(4);
  game.advanceDays(40);
  await game.run(2);
  const sell = () => game.world.transferAssets('alice', 'bob', [alice.ids[0]]);
  const settle = (action = 'claim') => alice.call('staking', { action, stake_ids });
  return { game, world: game.world, alice, bob, sell, settle };
}

/** 30 days at 100, and 10 at 50. */
const AT_FORTY_DAYS = 3500;

test('a sale that the index leaves out is found within a day, and paid up to its time', async () => {
  const { game, alice, sell } = await fortyDaysIn({ index_no_transfers: true });
  game.advanceDays(0.5);
  sell();
  game.advanceDays(0.5);
  await game.run(10);
  const { stakes, pending } = await list(alice);
  expect([stakes.map(({ nft_id }) => nft_id), pending]).toEqual([
    [alice.ids[1]],
    AT_FORTY_DAYS + 25,
  ]);
});

test.each(['claim', 'unstake'])(
  'a %s pays only the stakes whose NFT the chain shows',
  async (action) => {
    const { game, alice, sell, settle } = await fortyDaysIn({ index_no_transfers: true });
    sell();
    game.advanceDays(2);
    expect((await settle(action)).body.results).toMatchObject([
      { ok: false, code: 'ownership_unconfirmed' },
      { ok: true, credited: AT_FORTY_DAYS + 100 },
    ]);
    await game.run(10);
    expect(await alice.balance()).toBe(bananas(2 * AT_FORTY_DAYS + 100));
  },
);

test.each(['claim', 'unstake'])('a %s pays nothing while no node answers', async (action) => {
  const { world, alice, settle } = await fortyDaysIn();
  world.faults.set({ chain_down: true });
  expect(await settle(action)).toEqual(refusal(503, 'chain_unavailable'));
  expect(await alice.balance()).toBe(0n);
});

test('the totals of a list leave out a stake that waits', async () => {
  const { alice, game, sell, settle } = await fortyDaysIn();
  sell();
  await settle();
  game.advanceDays(1);
  const { totals } = await list(alice, { limit: 1 });
  expect(totals).toMatchObject({ pending_tokens: expect.closeTo(50, 6), per_day_now: 50 });
});

test('a missing NFT waits for an index that lags, and is then paid up to its sale', async () => {
  const { game, world, alice, sell } = await fortyDaysIn();
  world.faults.set({ index_lag: true });
  game.advanceDays(2);
  sell();
  await game.run(60, 10);
  expect(await list(alice)).toMatchObject({ count: 2, pending: 0 });
  world.faults.clear();
  await game.run(4);
  expect(await list(alice)).toMatchObject({ count: 1, pending: AT_FORTY_DAYS + 100 });
});

test('a stake goes on when a fork drops the sale that it was doubted for', async () => {
  const { game, world, alice, settle } = await fortyDaysIn();
  const data = { from: 'alice', to: 'bob', asset_ids: [alice.ids[0]], memo: '' };
  const authorization = [{ actor: 'alice', permission: 'active' }];
  const sale = packAction({ account: 'atomicassets', name: 'transfer', authorization, data });
  const broadcast = { signatures: [], packed_trx: '', header: {} };
  world.chain.submit({ id: 'a'.repeat(64), actions: [sale], broadcast });
  game.advanceDays(2);
  expect((await settle()).body.results[0].code).toBe('ownership_unconfirmed');
  world.chain.fork();
  await game.run(10);
  expect((await settle()).body.credited).toBe(AT_FORTY_DAYS + 100);
});

test('a buyer need not wait a day for a sale that the index leaves out', async () => {
  const { game, alice, bob, sell } = await fortyDaysIn({ index_no_transfers: true });
  sell();
  game.wait(1);
  const payload = { action: 'stake', owner: 'bob', nft_id: alice.ids[0] };
  expect(await bob.call('staking', payload)).toEqual(refusal(409, 'previous_stake_open'));
  await game.run(12);
  await stake(bob, [alice.ids[0]]);
});

async function twelveWalletsDue() {
  const game = await createTestGame();
  for (const letter of 'abcdefghijkl') {
    await stake(
      await game.player(`owner${letter}`, holding(LAND_TEMPLATES.common, LAND_TEMPLATES.rare)),
    );
  }
  await game.run(4);
  game.advanceDays(1);
  return game;
}

test('rounds that overlap do not confirm the same wallet twice', async () => {
  const game = await twelveWalletsDue();
  game.world.nodeRequests.reset();
  await Promise.all([1, 2, 3].map(() => game.backend.runWorker()));
  await game.run(6);
  expect(game.world.nodeRequests.byKind.get_table_rows).toBe(12);
});

test('confirmations that fall due together are spread over the rounds, one reading a wallet', async () => {
  const game = await twelveWalletsDue();
  const readings = [];
  for (let round = 0; round < 4; round++) {
    game.world.nodeRequests.reset();
    await game.run(2);
    readings.push(game.world.nodeRequests.byKind.get_table_rows ?? 0);
  }
  expect(readings).toEqual([5, 5, 2, 0]);
});

test.each(['index_caps_limit', 'index_cuts_pages'])('claims go on with %s', async (fault) => {
  const { game, settle } = await fortyDaysIn({ [fault]: true });
  await game.run(400, 100);
  expect((await settle()).body.credited).toBe(2 * AT_FORTY_DAYS);
});
