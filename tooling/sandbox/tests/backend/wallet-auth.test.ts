import { Action, PrivateKey } from '@wharfkit/antelope';
import { expect, test } from 'vitest';
import { refusal } from '../../src/test-support/player-actions';
import { createTestGame } from '../../src/test-support/test-game';

async function challenged(holdings = {}) {
  const game = await createTestGame();
  const alice = await game.player('alice', holdings);
  const { to_sign } = (await game.call('wallet-auth', { action: 'challenge', account: 'alice' }))
    .body;
  const verify = (signed: unknown, account = 'alice') =>
    game.call('wallet-auth', { action: 'verify', account, signed });
  return { game, alice, to_sign, verify };
}

test('a signed challenge buys a token that lasts 7 real days', async () => {
  const { game, alice, to_sign, verify } = await challenged();
  const { token } = (await verify(await alice.sign(to_sign))).body;
  const use = () =>
    game.call('staking', { action: 'history', owner: 'alice' }, { 'x-wallet-token': token });
  game.advanceDays(100);
  game.wait(7 * 86_400 - 1);
  expect((await use()).status).toBe(200);
  game.wait(1);
  expect(await use()).toEqual(refusal(401, 'token_invalid'));
});

test('the challenge can never be executed', async () => {
  const { game, to_sign } = await challenged({ bananas: 10 });
  expect(() => game.world.push([to_sign])).toThrow(/self/);
});

test('a Cloud Wallet account needs its key and its cosigner’s', async () => {
  const { game, alice, to_sign, verify } = await challenged({ cloudWallet: true });
  const authorization = [{ actor: 'boost.wax', permission: 'active' }];
  const noop = Action.from({ account: 'boost.wax', name: 'noop', authorization, data: '' });
  const cosigner = game.world.privateKeyOf('boost.wax') as PrivateKey;
  for (const keys of [[alice.key], [alice.key, alice.key], [cosigner]]) {
    expect(await verify(await game.sign([noop, to_sign], keys))).toEqual(refusal(401, 'wrong_key'));
  }
  expect((await verify(await game.sign([noop, to_sign], [cosigner, alice.key]))).status).toBe(200);
});

test('a nonce works once, and for ten minutes', async () => {
  const { game, alice, to_sign, verify } = await challenged();
  const late = await game.call('wallet-auth', { action: 'challenge', account: 'alice' });
  await verify(await alice.sign(to_sign));
  expect(await verify(await alice.sign(to_sign))).toEqual(refusal(401, 'nonce_used'));
  game.wait(600);
  expect(await verify(await alice.sign(late.body.to_sign))).toEqual(refusal(401, 'nonce_used'));
});

test('a proof for another site, chain, key or account is refused and spends no nonce', async () => {
  const { game, alice, to_sign, verify } = await challenged();
  const bob = await game.player('bob');
  const changed = (data: object) => ({ ...to_sign, data: { ...to_sign.data, ...data } });
  const elsewhere = changed({ memo: to_sign.data.memo.replace('4000', '4001') });

  expect(await verify(await alice.sign(elsewhere))).toEqual(refusal(401, 'proof_missing'));
  expect(await verify(await game.sign([to_sign], [alice.key], 'ab'.repeat(32)))).toEqual(
    refusal(401, 'wrong_key'),
  );
  expect(await verify(await game.sign([to_sign], [PrivateKey.generate('K1')]))).toEqual(
    refusal(401, 'wrong_key'),
  );
  const authorization = [{ actor: 'bob', permission: 'active' }];
  const bobs = { ...changed({ from: 'bob', to: 'bob' }), authorization };
  expect(await verify(await bob.sign(bobs), 'bob')).toEqual(refusal(401, 'nonce_used'));
  expect((await verify(await alice.sign(to_sign))).status).toBe(200);
});

test('an action needs the token of the account that it names', async () => {
  const { game, alice } = await challenged();
  const bob = await game.player('bob');
  const signed = await alice.sign();
  const order_id = crypto.randomUUID();
  const actions = [
    ['staking', { action: 'stake', owner: 'alice', nft_id: '1' }],
    ['staking', { action: 'history', owner: 'alice' }],
    ['withdraw', { waxTo: 'alice', amount: 1, request_id: 'x' }],
    ['orders', { action: 'list', account: 'alice' }],
    ['mint-breed-pass', { to: 'alice', order_id, signed }],
    ['mint-banana', { to: 'alice', parentA: '1', parentB: '2', order_id, signed }],
  ] as const;
  const [header, claims] = alice.token.split('.');
  const forged = { 'x-wallet-token': `${header}.${claims}.${bob.token.split('.')[2]}` };

  for (const [name, body] of actions) {
    expect(await game.call(name, body, { 'x-user-email': game.env.DEVELOPER_EMAIL })).toEqual(
      refusal(401, 'token_missing'),
    );
    expect(await game.call(name, body, forged)).toEqual(refusal(401, 'token_invalid'));
    expect(await bob.call(name, body)).toEqual(refusal(403, 'wrong_account'));
  }
});
