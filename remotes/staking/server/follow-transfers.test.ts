import { bananas } from '@bananas/domain/money/amount';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { list, refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import type { StakeRow } from './stake-row';

/** Alice has had Land that earns 100 a day staked for 10 days. */
async function tenDaysIn() {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  const bob = await game.player('bob');
  const [stake_id] = await stake(alice);
  await game.run(4);
  game.advanceDays(10);
  await game.run(2);
  return { game, world: game.world, alice, bob, stake_id };
}

test.each(['sale', 'burn', 'round trip'])('a %s ends the stake at its own time', async (how) => {
  const { game, world, alice } = await tenDaysIn();
  if (how === 'burn') world.burnAsset('alice', alice.ids[0]);
  else world.transferAssets('alice', 'bob', alice.ids);
  game.advanceDays(1);
  if (how === 'round trip') world.transferAssets('bob', 'alice', alice.ids);
  await game.run(4);
  expect(await list(alice)).toMatchObject({ stakes: [], pending: 1000 });
});

test('the buyer stakes once the sale is final, and the halving goes with the NFT', async () => {
  const { game, world, alice, bob } = await tenDaysIn();
  world.transferAssets('alice', 'bob', alice.ids);
  expect(
    await bob.call('staking', { action: 'stake', owner: 'bob', nft_id: alice.ids[0] }),
  ).toEqual(refusal(409, 'previous_stake_open'));
  await game.run(4);
  await stake(bob, alice.ids);
  game.advanceDays(30);
  await game.run(4);
  expect((await list(bob)).stakes).toMatchObject([{ month_idx: 1, pending_tokens: 2500 }]);
});

test.each(['index_down', 'index_lag', 'chain_down'])(
  'claims wait once %s has left the worker 600 blocks behind',
  async (fault) => {
    const { game, world, alice, stake_id } = await tenDaysIn();
    const claim = () => alice.call('staking', { action: 'claim', stake_id });
    world.faults.set({ [fault]: true });
    await game.run(280, 140);
    expect((await claim()).body.code).toBe(
      fault === 'chain_down' ? 'chain_unavailable' : undefined,
    );
    await game.run(40, 40);
    expect(await claim()).toEqual(refusal(503, 'index_behind'));
    world.faults.clear();
    await game.run(2);
    expect((await claim()).status).toBe(200);
  },
);

test('a stake that a lagging node let through ends with no reward', async () => {
  const game = await createTestGame();
  const { world } = game;
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  await game.player('bob');
  await game.run(2);
  game.wait(0.5);
  world.faults.set({ chain_host_behind: true });
  world.transferAssets('alice', 'bob', alice.ids);
  world.faults.set({ chain_host_down: true });
  await game.run(6);
  world.faults.set({ chain_host_down: false });
  await stake(alice);
  world.faults.clear();
  game.advanceDays(1);
  await game.run(14);
  expect(await list(alice)).toMatchObject({ stakes: [], pending: 0 });
});

test('a new stake that is sold while the index lags is still paid up to the sale', async () => {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  await game.player('bob');
  await stake(alice);
  game.wait(4);
  game.world.faults.set({ index_lag: true });
  game.advanceDays(2);
  game.world.transferAssets('alice', 'bob', alice.ids);
  await game.run(10);
  game.world.faults.clear();
  await game.run(4);
  expect(await alice.balance()).toBe(bananas(200));
});

test('a stake ends with no reward when a fork gave its id to another kind of NFT', async () => {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  await stake(alice);
  await game.db.query(`update game.stakes set rarity = 'mythic', template_id = $1`, [
    LAND_TEMPLATES.mythic,
  ]);
  game.advanceDays(1);
  await game.run(14);
  expect(await list(alice)).toMatchObject({ stakes: [], pending: 0 });
});

test('a sale in the middle of the second reading is still paid up to the sale', async () => {
  let duringReading: (() => void) | undefined;
  const game = await createTestGame({
    async intercept(request, next) {
      if (request.url.endsWith('get_table_rows')) duringReading?.();
      return next();
    },
  });
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  await game.player('bob');
  await stake(alice);
  game.advanceDays(1);
  duringReading = () => {
    duringReading = undefined;
    game.wait(30);
    game.world.faults.set({ index_lag: true });
    game.world.transferAssets('alice', 'bob', alice.ids);
  };
  await game.run(20);
  game.world.faults.clear();
  await game.run(4);
  expect(await list(alice)).toMatchObject({ stakes: [], pending: 100 });
});

test('a stake read from a lagging node starts after the transfers that were already followed', async () => {
  const game = await createTestGame();
  const { world } = game;
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  await game.player('bob');
  await game.run(2);
  world.faults.set({ chain_host_behind: true, chain_host_down: true });
  world.transferAssets('alice', 'bob', alice.ids);
  world.transferAssets('bob', 'alice', alice.ids);
  const roundTrip = world.chain.transactions.at(-1)?.block ?? Infinity;
  await game.run(6);
  world.faults.set({ chain_host_down: false });
  await stake(alice);
  const [{ staked_block }] = await game.db.query<StakeRow>('select * from game.stakes');
  expect(staked_block).toBeGreaterThanOrEqual(roundTrip);
});
