import { closeRequests } from '@bananas/backend/requests/close-requests';
import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { list, refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';
import { openStakes } from './open-stakes';
import { lockPool, readPool } from './pool';
import halvings from './steps/halvings';
import poolClaims from './steps/pool-claims';
import stakingSettings from './settings/staking';

const LAND = LAND_TEMPLATES.common;
/** It earns 1,000 in its first 30 days. */
const PARENT = CHILD_TEMPLATES.common;

async function staked(template: number, days: number) {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(template));
  const [stake_id] = await stake(alice);
  await game.run(4);
  game.advanceDays(days);

  const plain = { ...game.db };
  let meanwhile: (() => Promise<unknown>) | undefined;
  game.db.transaction = async (write) => {
    const work = meanwhile;
    meanwhile = undefined;
    await work?.();
    return plain.transaction(write);
  };
  const claim = (request_id = 'one') =>
    alice.call('staking', { action: 'claim', stake_id, request_id });
  /** Runs `work` after the claim has read and before it writes. */
  const claimAround = (work: () => Promise<unknown>) => ((meanwhile = work), claim());
  return { game, alice, stake_id, claim, claimAround };
}

test('a claim that its own copy overtakes gives that copy’s answer', async () => {
  const { game, alice, claim, claimAround } = await staked(LAND, 1);
  let first;
  const second = await claimAround(async () => (game.advanceDays(1), (first = await claim())));
  expect(second).toEqual(first);
  expect(await alice.balance()).toBe(bananas(200));
});

test('a claim that another claim of the stake overtakes pays nothing twice', async () => {
  const { game, alice, claim, claimAround } = await staked(LAND, 1);
  const { body } = await claimAround(() => (game.advanceDays(0.5), claim('two')));
  expect([body.credited, await alice.balance()]).toEqual([0, bananas(150)]);
});

test('a claim that an unstake overtakes pays nothing, and leaves its id free', async () => {
  const { game, alice, stake_id, claimAround } = await staked(LAND, 30);
  const reply = await claimAround(() => alice.call('staking', { action: 'unstake', stake_id }));
  expect(reply).toEqual(refusal(409, 'stake_ended'));
  expect(await alice.balance()).toBe(bananas(3000));
  expect(await game.db.query('select from game.requests')).toEqual([]);
});

test('a claim that a sale overtakes pays nothing', async () => {
  const { game, alice, claimAround } = await staked(LAND, 1);
  await game.player('bob');
  const sell = () => (game.world.transferAssets('alice', 'bob', alice.ids), game.run(4));
  expect(await claimAround(sell)).toEqual(refusal(409, 'stake_ended'));
  expect(await alice.balance()).toBe(bananas(100));
});

test('a claim whose request is closed meanwhile does not run', async () => {
  const { game, alice, claimAround } = await staked(LAND, 1);
  const close = () => closeRequests(game.deps, 'alice', ['one']);
  expect(await claimAround(close)).toEqual(refusal(409, 'request_closed'));
  expect(await alice.balance()).toBe(0n);
});

test('a halving that the worker notes meanwhile is counted once in the pool', async () => {
  const { game, claimAround } = await staked(PARENT, 60);
  expect((await claimAround(() => halvings.run(game.deps))).body.credited).toBe(1500);
  expect(await game.db.query('select owed_slope, owed_base from game.pool_with_claims')).toEqual(
    await game.db.query('select owed_slope, owed_base from game.stakes'),
  );
});

/** Brings the parents' power to four times the floor, as of a clock that is 15 days slow. */
function diluteLate({ db, deps }) {
  return db.transaction(async (tx) => {
    const pool = await lockPool(tx, { game: () => deps.clock.game() - 15 * 86_400_000 });
    const nft = { kind: 'parent', rarity: 'common', template_id: PARENT, owner: 'bob' } as const;
    const power = 4_000_000 - 2 * pool.parent_power;
    await tx.query('update game.pool set parent_power = parent_power + $1', [power]);
    const wanted = [{ ...nft, nft_id: '1', staked_at: pool.now, staked_block: 1 }];
    const before = { ...pool, parent_power: pool.parent_power + power };
    await openStakes(tx, before, stakingSettings(deps.settings).REWARD_POOL, wanted);
  });
}

test('a claim pays at a rate that has changed meanwhile for its seconds', async () => {
  const { game, claimAround } = await staked(PARENT, 30);
  expect((await claimAround(() => diluteLate(game))).body.credited).toBe(500 + 125);
});

test('a new rate never reaches back into seconds that a claim has paid', async () => {
  const { game, alice, claim } = await staked(PARENT, 30);
  await claim();
  await diluteLate(game);
  game.advanceDays(30);
  expect(await list(alice)).toMatchObject({ pending: 1000, stakes: [{ pending_tokens: 125 }] });
});

test('the worker moves many accounts’ claims into the pool’s row, and no total changes', async () => {
  const { game, claim } = await staked(PARENT, 31);
  await claim();
  await game.db.query(
    `insert into game.pool_claims select n, 0, 1, 0, -1, 0, 0, 0 from generate_series(1, 100) as n`,
  );
  const before = await readPool(game.db, game.deps.clock);
  await poolClaims.run(game.deps);
  expect(await game.db.query('select from game.pool_claims')).toEqual([]);
  expect(await readPool(game.db, game.deps.clock)).toEqual(before);
});
