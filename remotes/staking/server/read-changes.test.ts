// Needs a Postgres server in TEST_DATABASE_URL.
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { list, stake } from '@bananas/sandbox/test-support/player-actions';
import { HAS_POSTGRES } from '@bananas/sandbox/test-support/test-database';
import { createTestGame } from '@bananas/sandbox/test-support/test-game';
import { expect, test } from 'vitest';

async function setUp() {
  const game = await createTestGame();
  const assets = [{ template_id: CHILD_TEMPLATES.mythic, count: 3 }];
  const alice = await game.player('alice', { assets });
  const ids = await stake(alice);
  game.advanceDays(31);
  return { game, alice, ids, since: (await list(alice)).cursor };
}

test('with a cursor, a list has only the stakes that were credited or ended since', async () => {
  const { game, alice, ids, since } = await setUp();
  await game.run(10);
  expect(await list(alice, { since })).toMatchObject({ stakes: [], changes: { ended_ids: [] } });

  await alice.call('staking', { action: 'claim', stake_id: ids[0] });
  await alice.call('staking', { action: 'unstake', stake_id: ids[1] });
  expect(await list(alice, { since })).toMatchObject({
    count: 2,
    stakes: [{ id: ids[0], pending_tokens_units: '0' }],
    changes: { ended_ids: [ids[1]], rates: [] },
  });
});

test.each([
  ['is not one', () => "1'; select"],
  ['is from before a restore', (cursor: string) => cursor.replace(/^\w+/, 'restored')],
  [
    'is from the future',
    (cursor: string) => cursor.replace(/^((?:\w+-){3})\d+/, `$1${'9'.repeat(19)}`),
  ],
])('a cursor that %s gets the whole list', async (_, spoil) => {
  const { alice, since } = await setUp();
  const { stakes, changes } = await list(alice, { since: spoil(since) });
  expect([stakes.length, changes]).toEqual([3, undefined]);
});

test('a rate that is committed late, and dates from before the cursor, gets the whole list', async () => {
  const { game, alice, since } = await setUp();
  await game.db.query(
    `insert into game.rates select $1::bigint, 5, rate * $1::bigint from game.rates where since = 0`,
    [Math.floor(game.world.clock.game() / 1000) - 1],
  );
  const { stakes, changes } = await list(alice, { since });
  expect([stakes.length, changes]).toEqual([3, undefined]);
});

// PGlite has one connection, so nothing can commit out of order there.
test.runIf(HAS_POSTGRES)(
  'with TEST_DATABASE_URL, a change that commits out of order is not missed',
  async () => {
    const { game, alice, ids } = await setUp();
    const bob = await game.player('bob', {
      assets: [{ template_id: CHILD_TEMPLATES.rare, count: 1 }],
    });
    const since = await game.db.transaction(async (slow) => {
      await slow.query('update game.stakes set paid = paid + 1 where id = $1', [ids[0]]);
      await stake(bob);
      return (await list(alice)).cursor;
    });
    expect(await list(alice, { since })).toMatchObject({ stakes: [{ id: ids[0] }], changes: {} });
  },
);
