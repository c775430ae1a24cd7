import { afterAll, expect, test } from 'vitest';
import { openFastPglite } from '../open-fast-pglite';
import { runSeed } from './run-seed';

const SLOW = { timeout: 600_000 };

const db = await openFastPglite();
afterAll(() => db.close());

test.each([101, 106])('every guarantee holds among the faults of seed %i', SLOW, async (seed) => {
  const { faults, routine, refusals, outcomes } = await runSeed(db, seed, 600);
  expect(faults.get('process died')).toBeGreaterThan(20);
  // A game that never tries these would hold without the checks against them.
  expect(routine.get('request arrived again')).toBeGreaterThan(20);
  // An even seed has WAX's finality and rate limits.
  if (seed % 2 === 0) expect(routine.get('node answered 429')).toBeGreaterThan(20);
  expect([...refusals.keys()]).toContain('payment_used');
  expect([...refusals.keys()]).toContain('rules_changed');
  expect([...outcomes.keys()]).toEqual(
    expect.arrayContaining([
      'withdrawals done',
      'orders minted',
      'orders paid from the balance',
      'roulette draws burned',
      'stakes ended by a sale, burn or fork',
    ]),
  );
});

test('a seed repeats to the last transaction id', SLOW, async () => {
  const play = async () => [
    await runSeed(db, 104, 150),
    await db.query('select txid, state from game.broadcasts order by txid'),
    await db.query('select * from game.ledger order by id'),
  ];
  expect(await play()).toEqual(await play());
});
