import { migrate } from '@bananas/backend/database/migrate';
import { findMigrations } from '@bananas/build/server-files';
import { emptyDatabase, openTestDatabase } from '@bananas/sandbox/test-support/test-database';
import { expect, onTestFinished, test } from 'vitest';
import { isMissed } from '../report';
import { measureBalanceBreed, measureBalanceRush } from './balance-breeds';
import { measureActions, measureIdleGame } from './cost-cases';
import {
  measureEmptyTreasury,
  measureHopelessMint,
  measureOneAddress,
  measureOutage,
  measureRush,
} from './launch-cases';
import { measureYearOldGame } from './year-old-game';

// Counts and virtual time do not depend on the machine, so the benchmark's cases are tests too.
const SLOW = { timeout: 300_000 };

test('a short rush is served in time, with few requests', SLOW, async () => {
  const measures = await measureRush(await emptyDatabase(), 3);
  expect(measures.filter(isMissed)).toEqual([]);
  // The worker's rounds cost about 480, whatever the queue. The 20 players may add 10 each.
  expect(measures.at(-1)?.value).toBeLessThan(680);
});

test.each([
  ['withdrawals from an empty treasury', (db) => measureEmptyTreasury(db, 2)],
  ['a dropped withdrawal and a worker that was down', measureOutage],
  ['a breed from pending rewards', (db) => measureBalanceBreed(db, 2)],
  ['a short rush of breeds from the balance', (db) => measureBalanceRush(db, 'the balance', 3)],
  ['an idle game with stakes', (db) => measureIdleGame(db, 8, 30)],
  ['a mint that cannot land', measureHopelessMint],
  // Together their polls pass this limit many times over.
  [
    'breeders behind one address',
    (db) => measureOneAddress(db, 8, { RATE_LIMIT_PER_MINUTE: '40' }),
  ],
])('the targets hold for %s', SLOW, async (_, measure) => {
  expect((await measure(await emptyDatabase())).filter(isMissed)).toEqual([]);
});

test('an action keeps the worker busy only until it is final', SLOW, async () => {
  const added = (await measureActions(await emptyDatabase())).map(({ value }) => value);
  expect(Math.min(...added)).toBeGreaterThan(15);
  expect(Math.max(...added)).toBeLessThan(100);
});

test('no call or round reads much more in an old game than in a new one', SLOW, async () => {
  const old = await openTestDatabase();
  const fresh = await openTestDatabase();
  for (const db of [old, fresh]) {
    onTestFinished(() => db.close());
    await migrate(db, findMigrations());
  }
  const measures = await measureYearOldGame(fresh, old, { withdrawals: 9000, breeds: 6000 });
  expect(measures.filter(isMissed)).toEqual([]);
  expect(measures.length).toBeGreaterThan(7);
});
