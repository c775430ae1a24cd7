import { DEVELOPER } from '../../src/supabase/project';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { findServerCode } from '@bananas/build/server-files';
import { MAX_BODY_BYTES } from '@bananas/backend/http/serve';
import { openOrder, refusal } from '../../src/test-support/player-actions';
import { createOperatedGame } from '../../src/test-support/operated-game';

const order_id = '00000000-0000-4000-8000-000000000000';
const signed = { transaction: {}, signatures: [] };

/** Bodies of the right shape, in which every field is needed. */
const BODIES = [
  ['wallet-auth', { action: 'challenge', account: 'alice' }],
  ['wallet-auth', { action: 'verify', account: 'alice', signed }],
  ['staking', { action: 'list', owner: 'alice' }],
  ['staking', { action: 'stake', owner: 'alice', nft_ids: ['1'] }],
  ['staking', { action: 'claim', stake_id: '1' }],
  ['staking', { action: 'unstake', stake_ids: ['1'] }],
  ['withdraw', { waxTo: 'alice', amount: 1, request_id: 'one' }],
  ['orders', { action: 'open', kind: 'breed', parentA: '1', parentB: '2' }],
  ['orders', { action: 'get', order_id }],
  ['mint-breed-pass', { to: 'alice', order_id, signed }],
  ['mint-banana', { to: 'alice', parentA: '1', parentB: '2', order_id, signed }],
  ['russian-roulette', { type: 'nft', account: 'alice' }],
  ['scanner/scan/wallet', { wallet: 'alice' }],
  ['scanner/scan/assets', { asset_ids: ['1'] }],
  ['activity', { ids: [order_id] }],
  ['logs', { logs: [] }],
  ['admin', { action: 'retry', id: order_id }],
  ['admin-rules', { action: 'preview', based_on: 1 }],
] as const;

/** Bodies in which no field is needed. */
const OPTIONAL_BODIES = [['history', { before: { ledger: '9' }, limit: 5 }]] as const;

/** Values that fit no field at all. */
const misfit = fc.oneof(
  fc.constantFrom(undefined, null, true, -1, 1e300, '\0', '\uD800', "é'; drop table game.ledger"),
  fc.string({ unit: 'binary' }).map((text) => `☠${text}`),
  fc.jsonValue().map((value) => [[value]]),
  fc.jsonValue().map((value) => ({ value })),
);

let game: Awaited<ReturnType<typeof createOperatedGame>>;
let alice: Awaited<ReturnType<typeof game.player>>;
let headers: Record<string, string>;

beforeAll(async () => {
  game = await createOperatedGame({ env: { LOG_UPLOADS_PER_MINUTE: '100000' } });
  alice = await game.player('alice', { bananas: 10_000 });
  headers = { ...(await game.signIn(DEVELOPER)), 'x-wallet-token': alice.token };
});

async function post(name: string, body: BodyInit) {
  const init = { method: 'POST', headers, body, duplex: 'half' };
  const response = await game.backend.handle(new Request(`http://127.0.0.1/${name}`, init));
  return { status: response.status, body: await response.json() };
}

test('every function that takes a body is tried here, for each feature that is', () => {
  const tried = new Set([...BODIES, ...OPTIONAL_BODIES].map(([path]) => path.split('/')[0]));
  const all = Object.values(findServerCode()).flatMap(({ functions = [] }) => functions);
  // A feature with no function here tests its own.
  const features = new Set(all.filter(({ name }) => tried.has(name)).map(({ feature }) => feature));
  const untried = all.filter(({ name, feature }) => features.has(feature) && !tried.has(name));
  // Reports have a smaller limit on size, and are tried in their own test.
  expect(untried.map(({ name }) => name).toSorted()).toEqual([
    'health',
    'release-reports',
    'rules',
    'worker',
  ]);
});

test.each(BODIES)('%s names the field that is wrong in %j', async (name, body) => {
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(body)),
    misfit,
    async (field, value) => {
      const reply = await post(name, JSON.stringify({ ...body, [field]: value }));
      expect(reply).toEqual({
        status: 400,
        body: { code: 'bad_request', error: expect.stringContaining(field) },
      });
      expect(reply.body.error).toMatch(
        value === undefined ? /is missing|Send either/ : / must |\.\w+ is missing/,
      );
      expect(reply.body.error).not.toMatch(/Object|Array|string|\|/);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(OPTIONAL_BODIES)(
  '%s names the optional field that is wrong in %j',
  async (name, body) => {
    const property = fc.asyncProperty(
      fc.constantFrom(...Object.keys(body)),
      misfit.filter((value) => value !== undefined),
      async (field, value) => {
        const reply = await post(name, JSON.stringify({ ...body, [field]: value }));
        expect(reply).toEqual({
          status: 400,
          body: { code: 'bad_request', error: expect.stringMatching(`^${field}.* must `) },
        });
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  },
);

test.each([...new Set(BODIES.map(([name]) => name))])('%s refuses any other body', async (name) => {
  const garbage = fc.oneof(
    fc.json(),
    fc.uint8Array(),
    fc.constant('['.repeat(20_000) + ']'.repeat(20_000)),
  );
  const property = fc.asyncProperty(garbage, async (body) => {
    expect(await post(name, body)).toEqual(
      refusal(400, expect.stringMatching(/^bad_(json|request)$/)),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });

  const endless = new ReadableStream({
    pull: (stream) => stream.enqueue(new Uint8Array(MAX_BODY_BYTES / 4)),
  });
  expect(await post(name, endless)).toEqual(refusal(413, 'body_too_large'));
});

test('a signed payment with any part changed pays nothing', async () => {
  const order = await openOrder(alice);
  const good = await alice.sign(order.to_sign);
  const [action] = good.transaction.actions;
  const changed = (whole: object) =>
    fc
      .tuple(
        fc.constantFrom(...Object.keys(whole)),
        misfit.filter((value) => value !== undefined),
      )
      .map(([field, value]) => ({ ...whole, [field]: value }));
  const transactions = fc.oneof(
    changed(good.transaction),
    changed(action).map((other) => ({ ...good.transaction, actions: [other] })),
  );

  const property = fc.asyncProperty(transactions, async (transaction) => {
    const { status, body } = await order.pay({ ...good, transaction });
    expect([Math.floor(status / 100), typeof body.code]).toEqual([4, 'string']);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect((await order.get()).step).toBe('sign');
});

test.each<[unknown, string]>([
  [-1, 'must be above 0'],
  [0, 'must be above 0'],
  ['-0.5', 'must be above 0'],
  ['0.00', 'must be above 0'],
  [1e-9, 'must have at most 8 decimals'],
  [1e-300, 'must have at most 8 decimals'],
  [0.1 + 0.2, 'must have at most 8 decimals'],
  ['1.000000001', 'must have at most 8 decimals'],
  [1e21, 'must have at most 20 digits before the point'],
  ...['abc', '', '1,5', '1e3', null, true, [1], {}].map((amount): [unknown, string] => [
    amount,
    'must be a number, or text of digits such as "12.5"',
  ]),
  [undefined, 'is missing'],
])('a withdrawal of %j names its cause', async (amount, cause) => {
  const { body } = await alice.call('withdraw', { waxTo: 'alice', amount, request_id: 'one' });
  expect(body).toEqual({ code: 'bad_request', error: `amount ${cause}.` });
});

test.each([
  ['wallet-auth', { action: 'steal' }, 'action must be "challenge", "verify" or "time"'],
  ['wallet-auth', [], 'The body must be an object'],
  ['russian-roulette', { type: 'nft', account: 'alice', max: -1 }, 'max must be above 0'],
  ['russian-roulette', { type: 'all', account: 'alice' }, 'type must be "nft" or "token"'],
  ['orders', { action: 'open', kind: 'land' }, 'kind must be "pass" or "breed"'],
  ['staking', { action: 'list', owner: 'alice', limit: '5' }, 'limit must be a number'],
  ['staking', { action: 'claim', stake_id: -1 }, 'stake_id must be an id made of digits'],
  ['staking', { action: 'claim', stake_id: '0' }, 'stake_id must be from 1 to 2^64 - 1'],
  ['staking', { action: 'claim', stake_id: 2 ** 60 }, 'stake_id must be sent as text'],
  ['logs', { logs: [7] }, 'logs.0 must be an object'],
])('%s names the cause in %j', async (name, body, cause) => {
  expect((await post(name, JSON.stringify(body))).body.error).toContain(cause);
});

test('a batch past the limit is refused', async () => {
  const stake_ids = Array.from({ length: 501 }, (_, index) => index + 1);
  expect((await alice.call('staking', { action: 'claim', stake_ids })).body.error).toBe(
    'stake_ids must hold at most 500 ids.',
  );
});

test('the worker runs only for its secret', async () => {
  const run = (secret: string) => game.call('worker', {}, { authorization: `Bearer ${secret}` });
  expect(await run('a guess')).toEqual(refusal(401, 'worker_secret'));
  expect((await run(game.env.WORKER_SECRET)).status).toBe(200);
});
