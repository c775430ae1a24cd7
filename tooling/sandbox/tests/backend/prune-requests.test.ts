import { expect, test } from 'vitest';
import { createTestGame, type TestGame } from '../../src/test-support/test-game';
import { pruneRequests } from '@bananas/backend/requests/prune-requests';
import { runOnce } from '@bananas/backend/requests/run-once';

const DAY = 86_400;

function timedId(ms: number) {
  const time = ms.toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7000-8000-000000000000`;
}

async function count({ db }: TestGame, table: string) {
  return (await db.query(`select from game.${table}`)).length;
}

async function setUp() {
  const game = await createTestGame();
  let runs = 0;
  const run = (request_id: string, account = 'alice', prepare = async () => {}) =>
    runOnce(game.deps, { account, payload: { request_id } }, async () => {
      await prepare();
      return async () => ({ run: ++runs });
    });
  return { game, run, now: () => game.deps.clock.real() };
}

test.each([
  ['tells its time', (now: number) => timedId(now), 0],
  ['is from a clock a year ahead', (now: number) => timedId(now + 365 * DAY * 1000), 1],
  ['is any text', () => 'first', 1],
])('an id that %s replays for 30 days, and is refused for ever after', async (_, idAt, traces) => {
  const { game, run, now } = await setUp();
  const id = idAt(now());
  await run(id);
  game.wait(29 * DAY);
  await game.run(2);
  expect(await run(id)).toEqual({ run: 1 });

  for (const days of [2, 1000]) {
    game.wait(days * DAY);
    await game.run(2);
    expect([await count(game, 'requests'), await count(game, 'spent_requests')]).toEqual([
      0,
      traces,
    ]);
    await expect(run(id)).rejects.toMatchObject({ status: 409, code: 'request_expired' });
  }
  expect([await run(timedId(now())), await run('first', 'bob')]).toEqual([{ run: 2 }, { run: 3 }]);
});

test('a repeat that was under way while its twin ran and was pruned does not run', async () => {
  const { game, run } = await setUp();
  const late = run('first', 'alice', async () => {
    await run('first');
    game.wait(31 * DAY);
    await pruneRequests(game.deps);
  });
  await expect(late).rejects.toMatchObject({ code: 'request_expired' });
});

test('a round prunes at most 500, oldest first', async () => {
  const { game } = await setUp();
  await game.db.query(
    `insert into game.requests (account, request_id, fingerprint, created_at)
     select 'alice', n, '', to_timestamp(n) from generate_series(1, 501) n`,
  );
  await pruneRequests(game.deps);
  expect(await game.db.query('select request_id from game.requests')).toEqual([
    { request_id: '501' },
  ]);
});
