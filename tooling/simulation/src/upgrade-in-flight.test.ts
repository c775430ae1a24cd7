import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findMigrations } from '@bananas/build/server-files';
import { audit } from '@bananas/cli/audit/audit';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { createBackend } from '@bananas/backend/backend';
import { migrate } from '@bananas/backend/database/migrate';
import { readBalance } from '@bananas/backend/ledger/ledger';
import { emptyDatabase } from '@bananas/sandbox/test-support/test-database';
import { issueToken } from '@bananas/backend/wallet-auth/wallet-token';
import { bananas } from '@bananas/domain/money/amount';
import { expect, onTestFinished, test } from 'vitest';
import { PROFILES } from '@bananas/sandbox/profiles';
import { backendSettings } from '@bananas/sandbox/server/backend-settings';
import { createWorld } from '@bananas/sandbox/world';

const STOPPED_AT = Date.parse('2030-01-01T00:02:10Z');
const SITE = 'http://127.0.0.1:4000';

/** From a released format's database and chain. Each account is named for the state that it was left in. */
async function upgrade(format: number, downSeconds: number, tamper = '') {
  const fixture = join(import.meta.dirname, `format-${format}-in-flight`);
  const db = await emptyDatabase();
  const dump = await readFile(join(fixture, 'database.sql'), 'utf8');
  await db.transaction((tx) =>
    tx.script(`drop schema game, supabase_migrations cascade; ${dump}; ${tamper}`),
  );
  await migrate(db, findMigrations());

  const stateDir = await mkdtemp(join(tmpdir(), 'bananas-upgrade-'));
  onTestFinished(() => rm(stateDir, { recursive: true }));
  await copyFile(join(fixture, 'journal.jsonl'), join(stateDir, 'journal.jsonl'));
  let now = STOPPED_AT + downSeconds * 1000;
  const profile = { ...PROFILES.quick, finalityBlocks: 30, drawDistance: 24 };
  const world = createWorld({ stateDir, realClock: () => now, profile });
  const env = backendSettings(world, SITE, 'x'.repeat(32));
  const backend = createBackend(await loadServerCode(), {
    env,
    db,
    clock: world.clock,
    fetch: world.fetch,
  });

  async function call(account: string, name: string, body: object) {
    const headers = { 'x-wallet-token': (await issueToken(backend.deps, account)).token };
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    return (await backend.handle(new Request(`${SITE}/functions/v1/${name}`, init))).json();
  }
  async function run(rounds: number, seconds = 10) {
    for (let round = 0; round < rounds; round++, now += seconds * 1000) await backend.runWorker();
  }
  async function each(prefix: string, describe: (account: string) => unknown) {
    const found = {};
    const rows = await db.query<{ account: string }>(
      `select account from game.jobs union select account from game.orders
       union select account from game.roulette_draws`,
    );
    for (const { account } of rows) {
      if (account.startsWith(prefix)) found[account] = await describe(account);
    }
    return found;
  }

  const withdrawals = () =>
    each('w', async (waxTo) => {
      const answer = await call(waxTo, 'withdraw', { waxTo, amount: 60, request_id: 'first' });
      return [answer.status ?? answer.code, await readBalance(db, waxTo), world.balanceOf(waxTo)];
    });
  const orders = () =>
    each('o', async (account) => {
      const [{ id }] = await db.query('select id from game.orders where account = $1', [account]);
      const { order } = await call(account, 'orders', { action: 'get', order_id: id });
      const children = world.assetsOf(account).slice(3);
      expect(children, account).toEqual(order.asset_id ? [order.asset_id] : []);
      return [order.step, children.length, world.balanceOf(account)];
    });
  const burns = () =>
    each('b', async (account) => {
      const draw = 'select state from game.roulette_draws where account = $1';
      return [(await db.query(draw, [account]))[0].state, world.assetsOf(account).length];
    });
  return { db, world, backend, call, run, withdrawals, orders, burns };
}

const PAID = ['done', bananas(40), bananas(60)];
const REFUNDED = ['withdrawal_refunded', bananas(100), 0n];
const SERVED = ['done', 1, 0n];
const UNPAID = ['sign', 0, bananas(1800)];

const all = (names: string, value: unknown) =>
  Object.fromEntries(names.split(' ').map((name) => [name, value]));

test.each([
  [1, 1, true],
  [1, 300, false],
  [2, 1, true],
  [2, 300, false],
])(
  'format %i’s work in flight ends rightly after an upgrade of %i s',
  async (format, downSeconds, canBeResent) => {
    const { backend, run, withdrawals, orders, burns } = await upgrade(format, downSeconds);
    await run(18);

    expect(await withdrawals()).toEqual({
      ...all('wdone wsent wreplylost wdropped wexpired wunsigned wunsent', PAID),
      wrefused: canBeResent ? PAID : REFUNDED,
      wrefundasked: REFUNDED,
    });
    expect(await orders()).toEqual({
      ...all('odone odrawing opaying oreplylost orefusedlate', SERVED),
      ...all('omintsent omintlost omintrefused omintunsignd', SERVED),
      ...all('odropped ounsent', canBeResent ? SERVED : UNPAID),
      ...all('oopen orefused oexpired', UNPAID),
    });
    expect(await burns()).toEqual({
      ...all('bburned breplylost', ['burned', 0]),
      bdrawn: ['drawn', 1],
      // Format 1 never saved its bytes, so only the end of the longest expiry can prove it absent.
      bunsent: format === 1 ? ['sent', 1] : canBeResent ? ['burned', 0] : ['refused', 1],
    });
    expect((await audit(backend.deps)).differences).toEqual([]);
  },
);

test('format 2’s stakes go on, and those whose NFT had gone are paid until its sale', async () => {
  const { db, call, run } = await upgrade(2, 1);
  await run(6);
  await call('sheld', 'staking', { action: 'claim', stake_id: '1' });
  const balances = ['sheld', 'ssold', 'sdoubted'].map((account) => readBalance(db, account));
  expect(await Promise.all(balances)).toEqual([400, 300, 200].map(bananas));
});

test('an id that was shown stays until the worker has corrected it', async () => {
  const wrongId = `update game.broadcasts set asset_id = '7' where state = 'final' and asset_id is not null`;
  const { world, call, run } = await upgrade(1, 1, wrongId);
  const shown = async () => (await call('odone', 'orders', { action: 'list' })).orders[0].asset_id;
  expect(await shown()).toBe('7');
  await run(1);
  expect(await shown()).toBe(world.assetsOf('odone').at(-1));
});

test('a burn that was never answered for, too long ago to be looked up, stays unconfirmed', async () => {
  const longAgo = `update game.roulette_draws set expires_at = '2029-01-01' where account = 'bunsent'`;
  const { db, call } = await upgrade(1, 1, longAgo);
  const [{ id }] = await db.query(`select id from game.roulette_draws where account = 'bunsent'`);
  expect((await call('bunsent', 'activity', { ids: [] })).items).toEqual([]);
  expect((await call('bunsent', 'activity', { ids: [id] })).items).toMatchObject([
    { state: 'pending', notice: expect.stringContaining('not confirmed') },
  ]);
});

test('the earlier functions cannot change the pool between the migrations and their deploy', async () => {
  const { db } = await upgrade(1, 1);
  const theirWrite = `update game.pool set parents = 1, lands = 0, parent_power = 1, paid = 0,
    reserved = 1, changed_at = ${STOPPED_AT / 1000 + 1}`;
  await expect(db.query(theirWrite)).rejects.toThrow('older than the database');
});
