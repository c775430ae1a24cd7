// Needs a Postgres server in TEST_DATABASE_URL.
import { findMigrations } from '@bananas/build/server-files';
import { setTimeout as sleep } from 'node:timers/promises';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { describe, expect, onTestFinished, test } from 'vitest';
import { refusal, stake } from '../../src/test-support/player-actions';
import { createScratchDatabase } from '../../src/test-support/scratch-database';
import { HAS_POSTGRES } from '../../src/test-support/test-database';
import { createTestGame, holding } from '../../src/test-support/test-game';
import type { Database } from '@bananas/backend/database/database';
import { migrate } from '@bananas/backend/database/migrate';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { FUNCTION_TIMEOUTS } from '@bananas/backend/database/timeouts';

async function open(timeouts = {}, connections = 5) {
  const { url, drop } = await createScratchDatabase();
  const db = openPostgres(url, connections, { ...FUNCTION_TIMEOUTS, ...timeouts });
  const operator = openPostgres(url);
  onTestFinished(() => Promise.all([db.close(), operator.close()]).then(drop));
  await migrate(operator, findMigrations());
  return { db, operator };
}

function signal() {
  let send = () => {};
  const sent = new Promise<void>((resolve) => (send = resolve));
  return { send, sent };
}

/** Stalls the first transaction after `arm` just before it commits, with all its locks held. */
function stallable(db: Database) {
  const [stalled, resume] = [signal(), signal()];
  let isArmed = false;
  const transaction: Database['transaction'] = (work) => {
    const stalls = isArmed;
    isArmed = false;
    return db.transaction(async (tx) => {
      const result = await work(tx);
      if (stalls) await (stalled.send(), resume.sent);
      return result;
    });
  };
  return { db: { ...db, transaction }, arm: () => (isArmed = true), stalled, resume };
}

describe.skipIf(!HAS_POSTGRES)('timeouts, which need TEST_DATABASE_URL', () => {
  test('a stalled unstake gives up the pool to a claim, and pays once when repeated', async () => {
    const { db, arm, stalled, resume } = stallable((await open()).db);
    const game = await createTestGame({ db });
    const calls = [];
    for (const [name, action] of Object.entries({ alice: 'unstake', bob: 'claim' })) {
      const player = await game.player(name, holding(LAND_TEMPLATES.common));
      const body = { action, stake_ids: await stake(player), request_id: 'one' };
      calls.push({ player, send: () => player.call('staking', body) });
    }
    const [alice, bob] = calls;
    game.advanceDays(30);
    await game.run(4);

    arm();
    const alicesReply = alice.send();
    await stalled.sent;
    expect(await bob.send()).toMatchObject({ status: 200, body: { results: [{ ok: true }] } });

    resume.send();
    expect(await alicesReply).toEqual(refusal(503, 'database_busy'));
    expect(await alice.player.balance()).toBe(0n);
    expect((await alice.send()).status).toBe(200);
    expect(await alice.player.balance()).toBe(await bob.player.balance());
  });

  test('a lock that is never freed, and a slow statement, each name their cause', async () => {
    const { db, operator } = await open({ lockMs: 200, statementMs: 1500 }, 1);
    await operator.transaction(async (tx) => {
      await tx.script('lock game.controls');
      await expect(db.query('select from game.controls')).rejects.toMatchObject({
        status: 503,
        message: 'The database is busy with another request. Please try again.',
      });
    });
    await expect(db.query('select pg_sleep(60)')).rejects.toThrow('The database took too long');
    expect(await db.query('select 1 as one')).toEqual([{ one: 1 }]);
  });

  test('a transaction that Postgres ended is not reported as committed', async () => {
    const { db } = await open({ idleMs: 500 }, 1);
    const stalled = db.transaction(async (tx) => {
      await tx.query('update game.controls set mints_paused = true');
      await sleep(1500);
    });
    await expect(stalled).rejects.toThrow('The server stalled on this request');
    expect(await db.query('select from game.controls where mints_paused')).toEqual([]);
  });
});
