import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { packAction } from '@bananas/sandbox/chain/contracts';
import { history, list, stake, withdraw } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

/** 30 days at 100, and 10 at 50. */
const AT_FORTY_DAYS = 3500;

/** Alice has had a Land staked for 40 days, and the chain last confirmed it half a day ago. */
async function fortyDaysIn(faults = {}, options = {}, template = LAND_TEMPLATES.common) {
  const game = await createTestGame(options);
  const { world } = game;
  const alice = await game.player('alice', holding(template));
  const bob = await game.player('bob');
  await game.player('carol');
  const stake_ids = await stake(alice);
  await game.run(4);
  game.advanceDays(39.5);
  await game.run(2);
  game.advanceDays(0.5);
  world.faults.set(faults);
  return {
    game,
    world,
    alice,
    bob,
    move: (from: string, to: string) => world.transferAssets(from, to, alice.ids),
    settle: async (action = 'claim') => (await alice.call('staking', { action, stake_ids })).body,
  };
}

test('a sale turns final in the one round in which the only host that lists it answers 429', async () => {
  const game = await createTestGame();
  const { world } = game;
  const assets = [{ template_id: LAND_TEMPLATES.mythic, count: 10 }];
  const alice = await game.player('alice', { assets });
  await game.player('bob');
  world.faults.set({ index_host_no_transfers: true });
  await stake(alice);
  await game.run(4);
  world.clock.advance(68_611);
  world.transferAssets('alice', 'bob', alice.ids);
  world.faults.set({ index_mirror_rate_limit: true });
  await game.run(2);
  world.faults.set({ index_mirror_rate_limit: false });
  await game.run(2);
  // 10 x 1,500 a day, for 68,611 seconds.
  expect(await list(alice)).toMatchObject({ count: 0, pending: 11_911.6319444 });
});

test('an NFT that leaves and returns unlisted loses its stake within a day', async () => {
  const { game, alice, move } = await fortyDaysIn({ index_no_transfers: true });
  move('alice', 'bob');
  move('bob', 'alice');
  game.advanceDays(1);
  await game.run(14);
  expect(await list(alice)).toMatchObject({ count: 0, pending: AT_FORTY_DAYS });
});

test('with the only host that lists transfers gone for good, claims go on and a sale is paid exactly', async () => {
  const faults = { index_host_no_transfers: true, index_mirror_rate_limit: true };
  const { game, alice, move, settle } = await fortyDaysIn(faults);
  await game.run(1000, 100);
  expect((await settle()).credited).toBe(AT_FORTY_DAYS);
  game.advanceDays(0.2);
  move('alice', 'bob');
  game.advanceDays(1);
  await game.run(12);
  expect(await list(alice)).toMatchObject({ count: 0, pending: AT_FORTY_DAYS + 10 });
});

test.each(
  ['claim', 'unstake'].flatMap((action) =>
    ['sale', 'burn'].flatMap((how) =>
      ['', 'index_no_transfers', 'index_lies'].map((fault) => [action, how, fault]),
    ),
  ),
)('a %s after a %s pays nothing, and then all up to it %s', async (action, how, fault) => {
  const { game, world, alice, move, settle } = await fortyDaysIn(fault ? { [fault]: true } : {});
  if (how === 'burn') world.burnAsset('alice', alice.ids[0]);
  else move('alice', 'bob');
  game.advanceDays(0.25);
  expect((await settle(action)).results).toMatchObject([{ code: 'ownership_unconfirmed' }]);
  expect((await list(alice)).stakes).toMatchObject([{ is_waiting: true, pending_tokens: 0 }]);
  await game.run(12);
  expect(await list(alice)).toMatchObject({ count: 0, pending: AT_FORTY_DAYS });
});

test('a claim passes over a node that has not seen the sale', async () => {
  const { game, move, settle } = await fortyDaysIn({ chain_host_behind: true });
  move('alice', 'bob');
  game.wait(5);
  game.advanceDays(0.25);
  expect((await settle()).credited).toBe(0);
});

test.each([
  ['claim', LAND_TEMPLATES.common, AT_FORTY_DAYS],
  ['unstake', LAND_TEMPLATES.common, AT_FORTY_DAYS],
  ['claim', CHILD_TEMPLATES.common, 1166.66666666],
])('what a %s took after a round trip is taken back (%i)', async (action, template, earned) => {
  const { game, alice, move, settle } = await fortyDaysIn({}, {}, template);
  move('alice', 'bob');
  game.advanceDays(1);
  move('bob', 'alice');
  await settle(action);
  await game.run(4);
  expect(await list(alice)).toMatchObject({ count: 0, pending: earned });
  expect((await alice.call('history', {})).body.items[0]).toMatchObject({
    kind: 'correction',
    direction: 'out',
  });
  // A remote of format 2 refuses the whole page for a kind that it does not know.
  expect((await history(alice)).entries[0].kind).toBe(action);
});

/** Alice claimed 30 too much after a round trip, and withdrew it all before that was found. */
async function overpaidAndWithdrawn() {
  const { game, alice, move, settle } = await fortyDaysIn();
  move('alice', 'bob');
  game.advanceDays(1);
  move('bob', 'alice');
  await settle();
  await withdraw(alice, AT_FORTY_DAYS + 30);
  await game.run(4);
  return { game, alice };
}

test('what was withdrawn meanwhile is taken from the next credit', async () => {
  const { game, alice } = await overpaidAndWithdrawn();
  expect(await alice.balance()).toBe(0n);
  await alice.credit(bananas(100));
  await game.run(4);
  expect(await alice.balance()).toBe(bananas(70));
});

test('and from a claim at once, since the next round may be a minute away', async () => {
  const { game, alice } = await overpaidAndWithdrawn();
  const stake_ids = await stake(alice);
  game.advanceDays(1);
  const { credited } = (await alice.call('staking', { action: 'claim', stake_ids })).body;
  expect([credited, await alice.balance()]).toEqual([50, bananas(20)]);
});

test('after several moves that no host listed, the first one counts once a host does', async () => {
  const { game, world, alice, bob, move } = await fortyDaysIn({ index_no_transfers: true });
  move('alice', 'carol');
  game.advanceDays(1);
  move('carol', 'bob');
  await game.run(12);
  await stake(bob, alice.ids);
  game.advanceDays(30);
  world.faults.clear();
  await game.run(4);
  expect(await alice.balance()).toBe(bananas(AT_FORTY_DAYS));
  // The NFT had been staked for 40 days, not 41: 20 days at 50, and 10 at 25.
  expect((await list(bob)).stakes).toMatchObject([{ pending_tokens: 1250 }]);
});

test('a sale that one host skips among others that it lists is taken from the next host', async () => {
  async function intercept(request: Request, next: () => Promise<Response>) {
    if (!new URL(request.url).pathname.startsWith('/atomicassets/v1/transfers')) return next();
    const { data } = await (await next()).json();
    return Response.json({ success: true, data: data.filter((t) => t.sender_name !== 'alice') });
  }
  const { game, alice, move } = await fortyDaysIn({}, { intercept });
  move('alice', 'carol');
  game.advanceDays(1);
  move('carol', 'bob');
  await game.run(12);
  expect(await list(alice)).toMatchObject({ count: 0, pending: AT_FORTY_DAYS });
});

function reversibly(world, from: string, to: string, asset_ids: string[], id: string) {
  const authorization = [{ actor: from, permission: 'active' }];
  const data = { from, to, asset_ids, memo: '' };
  const sale = packAction({ account: 'atomicassets', name: 'transfer', authorization, data });
  const broadcast = { signatures: [], packed_trx: '', header: {} };
  world.chain.submit({ id: id.repeat(64), actions: [sale], broadcast });
}

test('a stake outlives two sales that forks drop', async () => {
  const { game, world, alice, settle } = await fortyDaysIn();
  reversibly(world, 'alice', 'bob', alice.ids, 'a');
  game.advanceDays(1);
  await settle();
  world.chain.fork();
  game.wait(10);
  reversibly(world, 'alice', 'bob', alice.ids, 'b');
  await game.backend.runWorker();
  world.chain.fork();
  await game.run(12);
  expect((await settle()).credited).toBe(AT_FORTY_DAYS + 50);
});

test.each([false, true])('a purchase that a fork drops earns nothing (resold: %s)', async (is) => {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  const bob = await game.player('bob');
  await game.player('carol');
  await game.run(4);
  reversibly(game.world, 'alice', 'bob', alice.ids, 'a');
  const stake_ids = await stake(bob, alice.ids);
  game.advanceDays(1);
  await bob.call('staking', { action: 'claim', stake_ids });
  game.world.chain.fork();
  if (is) game.world.transferAssets('alice', 'carol', alice.ids);
  await game.run(14);
  expect(await list(bob)).toMatchObject({ count: 0, pending: 0 });
});

test('an index that is behind and names the wrong owner does not undo a new stake', async () => {
  const game = await createTestGame();
  const { world } = game;
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common));
  const bob = await game.player('bob');
  world.transferAssets('alice', 'bob', alice.ids);
  await game.run(4);
  const stake_ids = await stake(bob, alice.ids);
  reversibly(world, 'bob', 'alice', alice.ids, 'a');
  game.advanceDays(1);
  await bob.call('staking', { action: 'claim', stake_ids });
  world.chain.fork();
  game.wait(20);
  world.faults.set({ index_lag: true, index_lies: true });
  game.wait(1);
  world.transferAssets('bob', 'alice', alice.ids);
  game.wait(10);
  await game.run(4);
  expect((await list(bob)).stakes).toMatchObject([{ is_waiting: true }]);

  world.faults.clear();
  await game.run(14);
  expect(await list(bob)).toMatchObject({ count: 0, pending: 100 });
});
