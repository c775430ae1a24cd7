// Needs a Postgres server in TEST_DATABASE_URL.
import { audit } from '@bananas/cli/audit/audit';
import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { list, stake } from '@bananas/sandbox/test-support/player-actions';
import { HAS_POSTGRES } from '@bananas/sandbox/test-support/test-database';
import { createTestGame, holding, type TestGame } from '@bananas/sandbox/test-support/test-game';
import { lockBalance } from '@bananas/backend/ledger/ledger';
import { describe, expect, test, vi } from 'vitest';

const LAND = LAND_TEMPLATES.common;
const PARENT = CHILD_TEMPLATES.common;
const NAMES = Array.from('abcdefghijkl', (letter) => `player${letter}`);

async function staker(game: TestGame, name: string, ...templates: number[]) {
  const player = await game.player(name, holding(...templates));
  const stake_ids = await stake(player);
  const claim = (request_id?: string) =>
    player.call('staking', { action: 'claim', stake_ids, request_id });
  return { ...player, stake_ids, claim };
}

async function stakers(game: TestGame, ...templates: number[]) {
  const players = await Promise.all(NAMES.map((name) => staker(game, name, ...templates)));
  await game.run(4);
  return players;
}

async function expectSoundBooks(game: TestGame) {
  expect((await audit(game.deps)).differences).toEqual([]);
  const totals = 'select paid, owed_slope, owed_base from game.pool_with_claims';
  expect(await game.db.query(totals)).toEqual(
    await game.db.query(
      `select sum(paid) as paid, sum(owed_slope * (ended_at is null)::int) as owed_slope,
         sum(owed_base * (ended_at is null)::int) as owed_base
       from game.stakes`,
    ),
  );
}

describe.skipIf(!HAS_POSTGRES)('races of claims, which need TEST_DATABASE_URL', () => {
  test('a claim that is stuck with all its locks held does not hold up another account’s', async () => {
    const game = await createTestGame();
    const alice = await staker(game, 'alice', LAND, PARENT);
    const bob = await staker(game, 'bob', LAND, PARENT);
    await alice.credit(1n);
    game.advanceDays(30);

    // The balance is the last row that a claim writes.
    const { stuck } = await game.db.transaction(async (tx) => {
      await lockBalance(tx, 'alice');
      const waiting = { stuck: alice.claim('one') };
      const blocked = `select from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock'`;
      await vi.waitFor(async () => expect(await game.db.query(blocked)).toHaveLength(1), 10_000);
      expect((await bob.claim('one')).body.credited).toBe(4000);
      expect(await game.db.query(blocked)).toHaveLength(1);
      return waiting;
    });
    expect((await stuck).body.credited).toBe(4000);
  });

  test('20 copies of one claim and 20 other claims of the same stakes pay them once', async () => {
    const game = await createTestGame();
    const alice = await staker(game, 'alice', LAND, PARENT);
    game.advanceDays(30);
    const twenty = (id: (index: number) => string) =>
      Promise.all(Array.from({ length: 20 }, (_, index) => alice.claim(id(index))));
    const [copies, others] = await Promise.all([twenty(() => 'one'), twenty((i) => `try ${i}`)]);
    expect(copies).toEqual(copies.map(() => copies[0]));
    expect([copies[0], ...others].reduce((sum, { body }) => sum + body.credited, 0)).toBe(4000);
    expect(await alice.balance()).toBe(bananas(4000));
    await expectSoundBooks(game);
  });

  test('claims amid unstakes, sales and the worker’s halvings pay each stake once', async () => {
    const game = await createTestGame();
    const players = await stakers(game, LAND, PARENT, PARENT, PARENT);
    await game.player('buyer');
    game.advanceDays(60);
    for (const { name, ids } of players) game.world.transferAssets(name, 'buyer', [ids[1]]);
    game.wait(2);

    const [errors] = await Promise.all([
      Promise.all([game.backend.runWorker(), game.backend.runWorker()]),
      ...players.flatMap(({ claim, call, stake_ids }) => [
        claim('one'),
        call('staking', { action: 'unstake', stake_id: stake_ids[2] }),
        claim('two'),
      ]),
    ]);
    expect(errors.flatMap(Object.values).filter(Boolean)).toEqual([]);
    await game.run(4);
    for (const player of players) {
      expect(await list(player)).toMatchObject({ count: 2, pending: 4500 + 3 * 1500 });
    }
    await expectSoundBooks(game);
  });

  test('claims amid stakes that change the rate, while time runs, earn what an unclaimed stake does', async () => {
    const game = await createTestGame();
    const players = await stakers(game, PARENT);
    const idle = await staker(game, 'idle', PARENT);
    const assets = [{ template_id: CHILD_TEMPLATES.mythic, count: 420 }];
    const whale = await game.player('whale', { assets });
    await stake(whale, whale.ids.slice(20));

    // Every answer moves the clock, so calls that overlap never agree on the time.
    const inTurn = async (calls: (() => Promise<unknown>)[]) => {
      for (const call of calls) await call().then(() => game.world.clock.advance(200));
    };
    await Promise.all([
      inTurn(whale.ids.slice(0, 20).map((id) => () => stake(whale, [id]))),
      ...players.map(({ claim }) => inTurn(Array.from({ length: 25 }, () => claim))),
    ]);

    game.advanceDays(1);
    for (const { claim } of [idle, ...players]) expect((await claim()).status).toBe(200);
    const earned = await idle.balance();
    expect(await Promise.all(players.map(({ balance }) => balance()))).toEqual(
      players.map(() => earned),
    );
    await expectSoundBooks(game);
  });

  test('claims amid stakes never make room in a full pool', async () => {
    const game = await createTestGame({ env: { REWARD_POOL: String((12 + 3) * 6000) } });
    const players = await stakers(game, LAND);
    const late = await game.player('late', { assets: [{ template_id: LAND, count: 12 }] });
    game.advanceDays(30);
    const replies = await Promise.all(
      players.flatMap(({ claim }, place) => [
        claim(),
        late.call('staking', { action: 'stake', owner: 'late', nft_id: late.ids[place] }),
      ]),
    );
    expect(replies.flatMap(({ body }) => body.code ?? [])).toEqual(Array(9).fill('pool_full'));
    await expectSoundBooks(game);
  });
});
