import { bananas } from '@bananas/domain/money/amount';
import { DAY_SECONDS } from '@bananas/domain/time';
import { LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { list } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { importGame } from './import-game';

/** Land that earns 100 a day, staked 41 days ago; the cut-over was yesterday. */
async function oldGame(env = {}) {
  const game = await createTestGame({ env });
  const alice = await game.player('alice', holding(LAND_TEMPLATES.common, PASS_TEMPLATE));
  const cutOver = game.world.clock.game() / 1000 - DAY_SECONDS;
  const stakedAt = cutOver - 40 * DAY_SECONDS;
  const stake = {
    where: 'line 2',
    nftId: alice.ids[0],
    owner: 'alice',
    stakedAt,
    pending: bananas(2),
  };
  const balance = { where: 'line 9', owner: 'alice', amount: bananas(10) };
  const old = { stakes: [stake], balances: [balance], paidOut: bananas(1000), cutOver };
  return { game, alice, old, stake, balance };
}

test('a stake earns from the cut-over, and keeps its halving and its lock', async () => {
  const { game, alice, old } = await oldGame();
  expect((await importGame(game.deps, old, true)).problems).toEqual([]);
  await game.run(4);
  const { stakes, pending } = await list(alice);
  expect([pending, stakes]).toMatchObject([12, [{ month_idx: 1, pending_tokens: 50 }]]);
  expect((await game.call('staking', { action: 'totals' })).body.paid).toBe(1012);
  const unstaked = await alice.call('staking', { action: 'unstake', stake_id: stakes[0].id });
  expect(unstaked.body.credited).toBe(50);
});

test('a cut-over that lies ahead earns nothing until then', async () => {
  const { game, alice, old } = await oldGame();
  await importGame(game.deps, { ...old, cutOver: old.cutOver + 3 * DAY_SECONDS }, true);
  game.advanceDays(1);
  expect((await list(alice)).stakes[0].pending_tokens).toBe(0);
  game.advanceDays(2);
  expect((await list(alice)).stakes[0].pending_tokens).toBe(50);
});

test('a dry run reports what an import then does, and a repeat does nothing', async () => {
  const { game, alice, old } = await oldGame();
  const dry = await importGame(game.deps, old, false);
  expect(await list(alice)).toMatchObject({ stakes: [], pending: 0 });
  expect(await importGame(game.deps, old, true)).toEqual(dry);
  expect(await importGame(game.deps, old, true)).toEqual({
    ...dry,
    stakes: 0,
    alreadyImported: 3,
    credited: 0n,
    paidOut: 0n,
    reserved: 0n,
  });
});

test('every bad row is named, and the good ones are not written', async () => {
  const { game, alice, old, stake, balance } = await oldGame();
  await importGame(game.deps, { ...old, stakes: [] }, true);
  const stakes = [
    stake,
    { ...stake, where: 'line 3' },
    { ...stake, where: 'line 4', nftId: alice.ids[1] },
    { ...stake, where: 'line 5', nftId: '5', stakedAt: old.cutOver + 1 },
  ];
  const changed = {
    ...old,
    stakes,
    balances: [
      { ...balance, amount: 1n },
      { ...balance, where: 'line 8', owner: 'alicr' },
    ],
  };
  expect((await importGame(game.deps, changed, true)).problems.toSorted()).toEqual([
    `line 3: the stake of #${stake.nftId} is also at line 2.`,
    'line 4: Not stakeable',
    expect.stringMatching(/^line 5: .* is after the cut-over/),
    'line 5: alice does not hold NFT #5.',
    'line 8: there is no account alicr on chain.',
    'line 9: the balance of alice was imported as 10.00000000.',
  ]);
  expect(await list(alice)).toMatchObject({ stakes: [], pending: 10 });
});

test('an import that the pool cannot cover is refused', async () => {
  const { game, old } = await oldGame({ REWARD_POOL: '1011' });
  expect((await importGame(game.deps, old, true)).problems).toEqual([
    expect.stringContaining('more than is left of the pool'),
    expect.stringMatching(/^line 2: The reward pool cannot cover/),
  ]);
});
