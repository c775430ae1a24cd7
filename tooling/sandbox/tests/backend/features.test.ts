import { credit, debit, defineSettings, handleCall, runOnce } from '@bananas/backend';
import { migrate } from '@bananas/backend/database/migrate';
import { findMigrations } from '@bananas/build/server-files';
import { bananas } from '@bananas/domain/money/amount';
import { defineCall } from '@bananas/domain/wire/call';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { createOperatedGame } from '../../src/test-support/operated-game';
import { refusal, withdraw } from '../../src/test-support/player-actions';
import { emptyDatabase } from '../../src/test-support/test-database';
import { createTestGame } from '../../src/test-support/test-game';

const payload = v.object({
  give: v.optional(v.number(), 0),
  take: v.optional(v.number(), 0),
  request_id: v.optional(v.string()),
});
const trade = handleCall(
  defineCall({ name: 'trade', auth: 'wallet', payload, answer: v.object({}) }),
  (asked, deps, account) =>
    runOnce(deps, { account, payload: asked }, async () => async (tx) => {
      await credit(tx, deps, { account, amount: bananas(asked.give), title: 'Daily check-in' });
      await debit(tx, deps, { account, amount: bananas(asked.take), title: 'A hat', kind: 'hat' });
      return {};
    }),
);
const settings = { shop: defineSettings({ SHOP_KEY: v.optional(v.string()) }) };
const withShop = (found) => ({ ...found, 'fruit-shop': { functions: { trade }, settings } });

describe('the ledger', () => {
  test('credits nothing until the owner sets a budget, and never past it', async () => {
    const game = await createTestGame({ code: withShop });
    const alice = await game.player('alice');
    expect(await alice.call('trade', { give: 1 })).toEqual(refusal(409, 'budget_spent'));
    await game.setBudget('fruit-shop', bananas(10));
    const replies = await Promise.all([4, 4, 4, 4].map((give) => alice.call('trade', { give })));
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      200, 200, 409, 409,
    ]);
    expect((await alice.call('trade', { give: 2, take: 10 })).status).toBe(200);
    expect(await alice.call('trade', { give: 1 })).toEqual(refusal(409, 'budget_spent'));
    expect(await alice.balance()).toBe(0n);
  });

  test('shows each entry under its own title, and a refused debit undoes the credit beside it', async () => {
    const game = await createTestGame({ code: withShop });
    const alice = await game.player('alice');
    await game.setBudget('fruit-shop', bananas(10));
    expect(await alice.call('trade', { give: 10, take: 11 })).toEqual(
      refusal(400, 'insufficient_balance'),
    );
    for (let copy = 0; copy < 2; copy++)
      await alice.call('trade', { give: 10, take: 4, request_id: 'one' });
    expect((await alice.call('history', {})).body.items).toMatchObject([
      { kind: 'hat', title: 'A hat', direction: 'out', amount: 4, balance: 'off_chain' },
      { kind: 'credit', title: 'Daily check-in', direction: 'in', amount: 10 },
    ]);
    expect(await alice.balance()).toBe(bananas(6));
  });

  test.each([
    { account: '@outbox', amount: 1n, title: 'Gift' },
    { account: 'alice', amount: -1n, title: 'Gift' },
    { account: 'alice', amount: 1, title: 'Gift' },
    { account: 'alice', amount: 1n, title: '' },
  ])('takes no entry of $amount for $account titled $title', async (entry) => {
    const db = { query: vi.fn() };
    for (const post of [credit, debit]) await expect(post(db, {}, entry)).rejects.toThrow();
    expect(db.query).not.toHaveBeenCalled();
  });
});

test('a feature has a switch, and the dev panel lists its budget and settings without their values', async () => {
  const game = await createOperatedGame({ code: withShop, env: { SHOP_KEY: 'hunter2' } });
  const alice = await game.player('alice');
  await game.setBudget('fruit-shop', bananas(10));
  await alice.call('trade', { give: 3, request_id: 'before' });
  const { body } = await game.asDeveloper('admin', {
    action: 'set_controls',
    fruit_shop_paused: true,
  });
  expect(body.features).toContainEqual(
    expect.objectContaining({
      name: 'fruit-shop',
      paused: true,
      budget: 10,
      credited: 3,
      settings: [{ name: 'SHOP_KEY', is_set: true }],
    }),
  );
  expect(JSON.stringify(body)).not.toContain('hunter2');
  expect(await alice.call('trade', { give: 1 })).toEqual(refusal(503, 'fruit_shop_paused'));
  expect((await alice.call('trade', { give: 3, request_id: 'before' })).status).toBe(200);
  expect((await withdraw(alice, 1)).status).toBe(200);
  expect(await game.asDeveloper('admin', { action: 'set_controls', nothing_paused: true })).toEqual(
    refusal(400, 'bad_request'),
  );
});

describe('in the background', () => {
  test('withdrawals go on while one feature throws and another hangs', async () => {
    let isHanging = false;
    const hung = vi.fn(() => new Promise(() => {}));
    const after = vi.fn();
    const fine = { title: 'Shelves', remedy: '', run: async () => undefined };
    const game = await createTestGame({
      env: { FEATURE_TIMEOUT_SECONDS: '1' },
      code: (found) => ({
        ...found,
        broken: {
          steps: {
            bang: {
              run: () => {
                throw new Error('Bang');
              },
            },
            later: { run: after },
          },
        },
        slow: {
          steps: { stall: { run: async () => isHanging && hung() } },
          checks: { shelves: fine },
        },
      }),
    });
    const alice = await game.player('alice');
    await alice.credit(bananas(5));
    // The node loses it, so the worker must send it again, and then settle it.
    game.world.faults.set({ drop_broadcast: true });
    const { id } = (await withdraw(alice, 5)).body;
    game.world.faults.clear();

    isHanging = true;
    game.wait(20);
    const stuck = game.backend.runWorker();
    await vi.waitFor(() => expect(hung).toHaveBeenCalled());
    await game.run(10);
    expect((await alice.call('activity', { ids: [id] })).body.items).toMatchObject([
      { state: 'done' },
    ]);
    expect(game.world.balanceOf('alice')).toBe(bananas(5));
    expect(await stuck).toMatchObject({
      jobs: null,
      bang: 'Bang',
      later: null,
      slow: 'The function slow-worker did not answer within 1 s.',
    });

    await game.run(200, 100);
    const { checks } = (await game.call('health', undefined)).body;
    expect(checks.filter(({ ok }) => !ok).map(({ name }) => name)).toEqual(['shelves', 'steps']);
  });

  test('a feature whose function is not deployed is named, and stops nothing', async () => {
    const game = await createTestGame({ code: ({ platform }) => ({ platform }) });
    game.wait(2);
    expect(await game.backend.runWorker()).toMatchObject({
      blocks: null,
      staking: 'The function staking-worker is not deployed.',
    });
  });

  test('a feature’s worker answers only to the worker’s secret', async () => {
    const game = await createTestGame();
    expect(await game.call('staking-worker', {})).toEqual(refusal(401, 'worker_secret'));
  });
});

test('the platform migrates and runs with no feature installed', async () => {
  const db = await emptyDatabase();
  await db.transaction((tx) => tx.script('drop schema game, supabase_migrations cascade'));
  await migrate(db, findMigrations('platform'));
  const game = await createTestGame({ db, code: ({ platform }) => ({ platform }) });
  const alice = await game.player('alice');
  await alice.credit(bananas(5));
  await withdraw(alice, 5);
  await game.run();
  expect(game.world.balanceOf('alice')).toBe(bananas(5));
  expect(new Set(Object.values(await game.backend.runWorker()))).toEqual(new Set([null]));
  expect((await alice.call('history', {})).body.items).toMatchObject([
    { state: 'done' },
    { state: 'done' },
  ]);
  expect(await game.call('health', undefined)).toMatchObject({ status: 200 });
  expect(
    await db.query(`select to_regclass('game.stakes') as a, to_regclass('game.rules') as b`),
  ).toEqual([{ a: null, b: null }]);
});
