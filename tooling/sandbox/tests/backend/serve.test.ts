import { createBackend } from '@bananas/backend/backend';
import { handleCall } from '@bananas/backend/http/handle-call';
import { defineCall } from '@bananas/domain/wire/call';
import * as v from 'valibot';
import { beforeAll, expect, test } from 'vitest';
import { refusal } from '../../src/test-support/player-actions';
import { createTestGame } from '../../src/test-support/test-game';

const shapes = { payload: v.object({ word: v.string() }), answer: v.unknown() };
const echo = (auth) =>
  handleCall(defineCall({ name: 'echo', auth, ...shapes }), async ({ word }, _deps, account) => ({
    word,
    account,
  }));
const functions = { open: echo(undefined), own: echo('wallet'), admin: echo('developer') };

let backend, alice;
beforeAll(async () => {
  const game = await createTestGame();
  alice = await game.player('alice');
  backend = createBackend(
    { shop: { functions } },
    { env: game.env, db: game.db, clock: game.world.clock },
  );
});

const send = (path, init) => backend.handle(new Request(`http://127.0.0.1${path}`, init));
async function post(path, payload, headers = {}) {
  const reply = await send(path, { method: 'POST', body: JSON.stringify(payload), headers });
  return { status: reply.status, body: await reply.json() };
}

test.each(['/functions/v1/open', '/open', '/open/', '/open/more'])(
  '%s reaches its function',
  async (path) => {
    expect(await post(path, { word: 'ripe' })).toEqual({ status: 200, body: { word: 'ripe' } });
  },
);

test.each(['/functions/v1/closed', '/functions/v1/constructor', '/functions/v1', '/'])(
  '%s is no function',
  async (path) => {
    expect(await post(path, {})).toEqual(refusal(404, 'function_not_found'));
  },
);

test('a call gets the proof that its contract asks for, and a parsed payload', async () => {
  const token = { 'x-wallet-token': alice.token };
  expect((await post('/own', { word: 'ripe' }, token)).body).toEqual({
    word: 'ripe',
    account: 'alice',
  });
  expect(await post('/own', { word: 'ripe' })).toEqual(refusal(401, 'token_missing'));
  expect(await post('/admin', { word: 'ripe' }, token)).toEqual(refusal(401, 'sign_in_required'));
  expect(await post('/own', { word: 7 }, token)).toEqual(refusal(400, 'bad_request'));
});

test('any origin may call, and may read an answer or a refusal, which is never cached', async () => {
  const preflight = await send('/own', { method: 'OPTIONS' });
  expect(preflight.status).toBe(204);
  expect(preflight.headers.get('access-control-allow-headers')).toContain('x-wallet-token');

  for (const path of ['/open', '/own', '/closed', '/']) {
    const { headers } = await send(path, { method: 'POST', body: '{"word":""}' });
    expect(Object.fromEntries(headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'cache-control': 'no-store',
    });
  }
});
