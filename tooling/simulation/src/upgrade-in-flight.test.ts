import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { findMigrations } from '@bananas/build/server-files';
import { audit } from '@bananas/cli/audit/audit';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { createBackend } from '@bananas/backend/backend';
import { migrate } from '@bananas/backend/database/migrate';
import { readDays } from '@bananas/backend/history/daily-play';
import { readBalance } from '@bananas/backend/ledger/ledger';
import { emptyDatabase } from '@bananas/sandbox/test-support/test-database';
import { issueToken } from '@bananas/backend/wallet-auth/wallet-token';
import { bananas } from '@bananas/domain/money/amount';
import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { childChances } from '@bananas/breeding/contract/breeding-rules';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { expect, onTestFinished, test } from 'vitest';
import { PROFILES } from '@bananas/sandbox/timing/profiles';
import { backendSettings } from '@bananas/sandbox/server/backend-settings';
import { createWorld } from '@bananas/sandbox/world/world';
import { sign } from './play/players';

const STOPPED_AT = { 1: Date.parse('2030-01-01T00:02:10Z'), 2: Date.parse('2030-01-01T00:04:50Z') };
const SITE = 'http://127.0.0.1:4000';

/** From a released format's database and chain. Each account is named for the state that it was left in. */
async function upgrade(format: number, downSeconds: number, tamper = '') {
  const fixture = join(import.meta.dirname, `format-${format}-in-flight`);
  const db = await emptyDatabase();
  const dump = await readFile(join(fixture, 'database.sql'), 'utf8');
  await db.transaction((tx) =>
    tx.script(`drop schema game, supabase_migrations cascade; ${dump}; ${tamper}`),
  );
  const work = await db.query<{ account: string; id: string }>(
    `select account, id from game.jobs where kind = 'withdrawal'
     union select account, id from game.orders union select account, id from game.roulette_draws`,
  );
  await migrate(db, findMigrations());

  const stateDir = await mkdtemp(join(tmpdir(), 'bananas-upgrade-'));
  onTestFinished(() => rm(stateDir, { recursive: true }));
  await copyFile(join(fixture, 'journal.jsonl'), join(stateDir, 'journal.jsonl'));
  let now = STOPPED_AT[format] + downSeconds * 1000;
  const profile = { ...PROFILES.quick, finalityBlocks: 30, drawDistance: 24 };
  const world = createWorld({ stateDir, realClock: () => now, profile });
  const env = backendSettings(world, SITE, 'x'.repeat(32));
  const backend = createBackend(await loadServerCode(), {
    env,
    db,
    clock: world.clock,
    fetch: world.fetch,
  });

  async function call(account: string, name: string, body?: object) {
    const headers = { 'x-wallet-token': (await issueToken(backend.deps, account)).token };
    const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
    return (await backend.handle(new Request(`${SITE}/functions/v1/${name}`, init))).json();
  }
  async function run(rounds: number, seconds = 10) {
    for (let round = 0; round < rounds; round++, now += seconds * 1000) await backend.runWorker();
  }
  async function each(name: RegExp, describe: (account: string, id: string) => unknown) {
    const found = {};
    for (const { account, id } of work) {
      if (name.test(account)) found[account] = await describe(account, id);
    }
    return found;
  }

  const withdrawals = () =>
    each(/^w/, async (waxTo) => {
      const answer = await call(waxTo, 'withdraw', { waxTo, amount: 60, request_id: 'first' });
      return [answer.status ?? answer.code, await readBalance(db, waxTo), world.balanceOf(waxTo)];
    });
  const orders = () =>
    each(/^[op]/, async (account, id) => {
      const { order } = await call(account, 'orders', { action: 'get', order_id: id });
      const children = world.assetsOf(account).slice(order.kind === 'pass' ? 0 : 3);
      expect(children, account).toEqual(order.asset_id ? [order.asset_id] : []);
      return [order.step, children.length, world.balanceOf(account)];
    });
  const burns = () =>
    each(/^b/, async (account, id) => {
      const [{ state, notice }] = (await call(account, 'activity', { ids: [id] })).items;
      const nfts = world.assetsOf(account).length;
      return state === 'pending' && notice ? [state, nfts, notice] : [state, nfts];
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
      ...(format === 2 && { wrefunded: REFUNDED }),
    });
    expect(await orders()).toEqual({
      ...all('odone odrawing opaying oreplylost orefusedlate', SERVED),
      ...all('omintsent omintlost omintrefused omintunsignd', SERVED),
      ...all('odropped ounsent', canBeResent ? SERVED : UNPAID),
      ...all('oopen orefused oexpired', UNPAID),
      ...(format === 2 && {
        ...all('pdone pminting ppaying', SERVED),
        popen: ['sign', 0, bananas(8000)],
        orefunded: ['refunded', 0, 0n],
      }),
    });
    expect(await burns()).toEqual({
      ...all('bburned breplylost', ['done', 0]),
      bdrawn: ['not_sent', 1],
      // Format 1 never saved its bytes, so only the end of the longest expiry can prove it absent.
      bunsent: format === 1 ? ['pending', 1] : canBeResent ? ['done', 0] : ['failed', 1],
      ...(format === 2 && {
        ...all('btokens btokensent', ['done', 1]),
        ...all('bdropped brefused bstaked', ['failed', 1]),
      }),
    });
    expect((await audit(backend.deps)).differences).toEqual([]);
  },
);

test('what format 2 told each account of its work, the upgraded game tells too', async () => {
  const packed = await readFile(join(import.meta.dirname, 'format-2-in-flight/answers.json.br'));
  const told = Object.entries<Record<string, object[]>>(JSON.parse(brotliDecompressSync(packed)));
  expect(told).toHaveLength(39);
  const { call } = await upgrade(2, 0);
  const byId = (items) => items.toSorted((a, b) => a.id.localeCompare(b.id));
  // A history item's id only has to be unique in its list.
  const withAnyIds = (items) => items.map((item) => ({ ...item, id: expect.any(String) }));

  for (const [account, { activity, history, entries, orders }] of told) {
    const { items } = await call(account, 'activity', { ids: activity.map(({ id }) => id) });
    expect(byId(items), account).toMatchObject(byId(activity));
    expect((await call(account, 'history', {})).items, account).toMatchObject(withAnyIds(history));
    const ledger = await call(account, 'staking', { action: 'history', owner: account });
    expect(ledger.entries, account).toMatchObject(entries);
    expect((await call(account, 'orders', { action: 'list' })).orders).toMatchObject(orders);
  }
});

test('format 2’s open orders and draws are found again by their requests, and can be paid', async () => {
  const { world, call, run, orders, burns } = await upgrade(2, 1);
  const bet = { type: 'nft', account: 'bdrawn' };
  const { draw_id, to_sign } = await call('bdrawn', 'russian-roulette', {
    ...bet,
    request_id: 'first',
  });
  await call('bdrawn', 'russian-roulette', {
    ...bet,
    draw_id,
    signed: sign({ world }, 'bdrawn', to_sign),
  });
  // It keeps the price of version 1, which version 2 has raised.
  const pass = await call('popen', 'orders', { action: 'open', kind: 'pass', request_id: 'first' });
  const signed = sign({ world }, 'popen', pass.to_sign);
  await call('popen', 'mint-breed-pass', { to: 'popen', order_id: pass.order_id, signed });
  await run(8);
  expect([(await burns()).bdrawn, (await orders()).popen]).toEqual([['done', 0], SERVED]);
});

test('format 2’s pause and replaced template stay', async () => {
  const { world, call } = await upgrade(2, 1, 'update game.controls set staking_paused = true');
  const claim = await call('sheld', 'staking', { action: 'claim', stake_id: '1' });
  expect(claim.code).toBe('staking_paused');
  const [parentA, parentB] = world.assetsOf('many');
  const { order } = await call('many', 'orders', {
    action: 'open',
    kind: 'breed',
    parentA,
    parentB,
  });
  const rules = await call('many', 'rules');
  expect(rules).toMatchObject({ version: 2, earlier_templates: [MAINNET_TEMPLATES] });
  expect(order.rules.chances).toEqual([
    { rarity: 'common', rolls: 3500, template_id: rules.templates.children.common },
  ]);
});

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
  const { call, burns } = await upgrade(1, 1, longAgo);
  expect((await call('bunsent', 'activity', { ids: [] })).items).toEqual([]);
  expect((await burns()).bunsent).toEqual(['pending', 1, expect.stringContaining('not confirmed')]);
});

const PAIRS = RARITIES.flatMap((rarityA) => RARITIES.map((rarityB) => ({ rarityA, rarityB })));

test('a breed of format 1 keeps the first odds and its own templates, whatever its parents', async () => {
  const chancesOf = (pair) =>
    childChances(FIRST_RULES, pair).map((chance, place) => ({ ...chance, template_id: 7 + place }));
  const rows = PAIRS.map((pair) => {
    const parents = JSON.stringify({ parentA: '1', parentB: '2', ...pair });
    return `('${parents}', '{${chancesOf(pair)
      .map(({ template_id }) => template_id)
      .join()}}')`;
  });
  const { db } = await upgrade(
    1,
    0,
    `insert into game.orders (id, account, kind, price, parents, templates, seed, draw_distance,
       opened_block, opened_head_at, created_at, expires_at)
     select gen_random_uuid(), 'everypair', 'breed', 1, parents::jsonb, templates::integer[], '00', 2, 1, now(), now(), now()
     from (values ${rows.join()}) as pairs (parents, templates)`,
  );
  const orders = await db.query(
    `select terms, prizes, salt from game.orders where account = 'everypair'`,
  );
  expect(orders).toHaveLength(PAIRS.length);
  for (const { terms, ...order } of orders)
    expect(order).toEqual({ prizes: [chancesOf(terms)], salt: null });
});

test.each([1, 2])('what was played in format %i is in the daily figures, once', async (format) => {
  const { db, backend, run } = await upgrade(format, 1);
  await run(18);

  const { days } = await readDays(backend.deps);
  const counted = (name: string) =>
    days.reduce((sum, { measures }) => sum + (measures.get(name)?.count ?? 0), 0);
  const [kept] = await db.query(
    `select (select count(*) from game.jobs where kind = 'withdrawal' and state = 'done') as withdrawn,
       (select count(*) from game.stakes) as "staking/stake",
       count(*) filter (where kind = 'breed') as "breeding/breed",
       count(*) filter (where kind = 'burn') as "roulette/burn"
     from game.orders where state = 'decided'`,
  );
  expect(Object.fromEntries(Object.keys(kept).map((name) => [name, counted(name)]))).toEqual(kept);
  expect(counted('breeding/breed')).toBeGreaterThan(5);
});
