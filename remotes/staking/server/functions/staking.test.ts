import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { history, list, refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';

const LAND = LAND_TEMPLATES.common;

async function stakedLand() {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(LAND));
  const [stake_id] = await stake(alice);
  return { game, alice, stake_id };
}

test('anyone can list stakes, with exact amounts and the server’s time', async () => {
  const { game, alice, stake_id } = await stakedLand();
  game.advanceDays(31);
  expect((await game.call('staking', { action: 'list', owner: 'alice' })).body).toMatchObject({
    stakes: [
      {
        id: stake_id,
        nft_id: alice.ids[0],
        owner: 'alice',
        rarity_key: 'Common',
        is_active: true,
        month_idx: 1,
        pending_tokens: 3050,
        pending_tokens_units: '305000000000',
        per_day_now: 50,
        per_hour_now_units: '208333333',
      },
    ],
    pending: 0,
    total_power: 1_000_000,
    current_month_idx: 0,
    e0_per_hour: 6944.44444444,
    now: new Date(game.world.clock.game()).toISOString(),
  });
});

test('a list that the caller already holds comes without its stakes', async () => {
  const { game, alice, stake_id } = await stakedLand();
  const known_version = (await list(alice)).version;
  game.advanceDays(1);
  expect(await list(alice, { known_version })).toMatchObject({
    unchanged: true,
    stakes: [],
    count: 1,
  });
  await alice.call('staking', { action: 'claim', stake_id });
  expect(await list(alice, { known_version })).toMatchObject({ unchanged: false, stakes: [{}] });
});

test('a limited list has the newest stakes, and the highest of all staked ids', async () => {
  const game = await createTestGame();
  const alice = await game.player('alice', holding(LAND, LAND, LAND, LAND));
  const [first, second, third, fourth] = alice.ids;
  for (const id of [fourth, third, second, first]) await stake(alice, [id]);
  // As text, this would come first.
  await game.db.query(`update game.stakes set nft_id = '999' where nft_id = $1`, [third]);
  expect(await list(alice, { limit: 2 })).toMatchObject({
    count: 4,
    stakes: [{ nft_id: first }, { nft_id: second }],
    highest_nft_ids: [fourth, second],
  });
});

test('kind and rarity come from the template on chain, never from the caller or the asset', async () => {
  const game = await createTestGame();
  const { world } = game;
  const alice = await game.player('alice', holding(CHILD_TEMPLATES.common, PASS_TEMPLATE, 898447));
  const own = (data: Record<string, string>) =>
    world.mint({
      owner: 'alice',
      schema: 'banana',
      templateId: world.createTemplate({ schema: 'banana', data }),
      data: { rarity: 'mythic' },
    });
  const bare = world.mint({ owner: 'alice', schema: 'banana', data: { rarity: 'mythic' } });
  const extra = [own({ Rarity: 'Uncomon' }), own({ rarity: 'shiny' }), own({ name: 'Pack' }), bare];

  const { body } = await alice.call('staking', {
    action: 'stake',
    owner: 'alice',
    rarity_key: 'Mythic',
    nft_ids: [...alice.ids, ...extra, '1', alice.ids[0]],
  });
  expect(body.results.map((result) => result.code ?? result.stake.rarity_key)).toEqual([
    'Common',
    'not_stakeable',
    'not_stakeable',
    'Uncommon',
    'invalid_rarity',
    'not_stakeable',
    'not_stakeable',
    'not_owner',
    'repeated_id',
  ]);
});

test('an NFT has one active stake', async () => {
  const { alice } = await stakedLand();
  expect(
    await alice.call('staking', { action: 'stake', owner: 'alice', nft_id: alice.ids[0] }),
  ).toEqual(refusal(409, 'already_staked'));
});

test('ownership is found in a large wallet whose node cuts pages short', async () => {
  const game = await createTestGame();
  const alice = await game.player('alice', { assets: [{ template_id: LAND, count: 200 }] });
  game.world.faults.set({ short_table_pages: true });
  expect(await stake(alice, alice.ids.filter((_, i) => i % 45 === 0).toReversed())).toHaveLength(5);
});

test('a stake unlocks after exactly 30 days, and unstaking credits what is pending', async () => {
  const { game, alice, stake_id } = await stakedLand();
  const unstake = () => alice.call('staking', { action: 'unstake', stake_id });
  game.world.clock.advance(30 * 86_400 - 1);
  expect(await unstake()).toEqual(refusal(409, 'locked'));
  game.world.clock.advance(1);
  expect((await unstake()).body.credited).toBe(3000);
  expect(await unstake()).toEqual(refusal(409, 'stake_ended'));
  expect(await list(alice)).toMatchObject({ stakes: [], pending: 3000 });
  expect((await history(alice)).entries).toMatchObject([{ kind: 'unstake', amount: 3000 }]);
});

test('a repeated request_id replays its answer, and is refused with another payload', async () => {
  const { game, alice, stake_id } = await stakedLand();
  const claim = { action: 'claim', stake_id, request_id: 'once' };
  game.advanceDays(1);
  const first = await alice.call('staking', claim);
  game.advanceDays(1);
  expect(await alice.call('staking', claim)).toEqual(first);
  expect(await alice.balance()).toBe(bananas(100));
  expect(await alice.call('staking', { ...claim, action: 'unstake' })).toEqual(
    refusal(409, 'request_id_reused'),
  );
});

test('a batch with someone else’s stake changes nothing', async () => {
  const { game, alice, stake_id } = await stakedLand();
  const bob = await game.player('bob', holding(LAND));
  const stake_ids = [...(await stake(bob)), stake_id];
  game.advanceDays(1);
  expect(await bob.call('staking', { action: 'claim', stake_ids })).toEqual(
    refusal(403, 'wrong_account'),
  );
  expect([await alice.balance(), await bob.balance()]).toEqual([0n, 0n]);
});

test('a batch runs the same number of statements whatever its size', async () => {
  const game = await createTestGame();
  // The first stake of a template also stores what the chain says of it.
  await stake(await game.player('first', holding(CHILD_TEMPLATES.rare)));
  let statements = 0;
  const plain = { ...game.db };
  game.db.query = (...args) => (statements++, plain.query(...args));
  game.db.transaction = (work) =>
    plain.transaction((tx) =>
      work({ ...tx, query: (...args) => (statements++, tx.query(...args)) }),
    );
  const counts = [];
  for (const [name, count] of [
    ['small', 1],
    ['large', 500],
  ] as const) {
    const player = await game.player(name, {
      assets: [{ template_id: CHILD_TEMPLATES.rare, count }],
    });
    statements = 0;
    const stake_ids = await stake(player);
    game.advanceDays(30);
    await player.call('staking', { action: 'claim', stake_ids });
    await player.call('staking', { action: 'unstake', stake_ids });
    counts.push(statements);
  }
  expect(counts[0]).toBeGreaterThan(0);
  expect(counts[1]).toBe(counts[0]);
});

test('a pause stops staking actions, and rewards go on', async () => {
  const { game, alice, stake_id } = await stakedLand();
  await game.db.query(`update game.features set paused = true where name = 'staking'`);
  game.advanceDays(1);
  expect(await alice.call('staking', { action: 'claim', stake_id })).toEqual(
    refusal(503, 'staking_paused'),
  );
  expect((await list(alice)).stakes[0].pending_tokens).toBe(100);
});

test('history comes in pages, newest first', async () => {
  const game = await createTestGame();
  const alice = await game.player('alice');
  for (let amount = 1; amount <= 52; amount++) await alice.credit(bananas(amount));
  const first = await history(alice);
  expect([first.entries.length, first.entries[0].amount]).toEqual([50, 52]);
  expect(await history(alice, { before: first.next })).toMatchObject({
    entries: [{ amount: 2 }, { amount: 1 }],
    next: null,
  });
});
