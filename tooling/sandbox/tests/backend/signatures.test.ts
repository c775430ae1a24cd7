import { createHash, generateKeyPairSync, sign as signWithNode } from 'node:crypto';
import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { createKeyring } from '../../src/wallets/keyring';
import { Bytes, KeyType, PublicKey, Signature, Transaction } from '@wharfkit/antelope';
import { describe, expect, test } from 'vitest';
import { openOrder, refusal } from '../../src/test-support/player-actions';
import { createTestGame, holding } from '../../src/test-support/test-game';

const TRANSFER = { account: 'bananastoken', action: 'transfer' };

async function withAccount(setup = {}, options = {}) {
  const game = await createTestGame(options);
  const alice = await game.player('alice', {
    bananas: 10_000,
    ...holding(CHILD_TEMPLATES.rare),
    ...setup,
  });
  /** As her wallet would, under its own permission unless another is given. */
  async function sign(action, permission = setup.permission ?? 'active', actor = 'alice') {
    const { transaction } = await game.sign(
      [{ ...action, authorization: [{ actor, permission }] }],
      [],
    );
    const signatures = createKeyring(game.world).sign(Transaction.from(transaction), 'alice');
    return { transaction, signatures };
  }
  const auth = (body) => game.call('wallet-auth', { account: 'alice', ...body });
  const challenge = async () => (await auth({ action: 'challenge' })).body.to_sign;
  const verify = (signed) => auth({ action: 'verify', signed });
  const prove = async (...as) => verify(await sign(await challenge(), ...as));
  const permissionOf = (name) =>
    game.world.chain.accounts.get('alice').permissions.find((each) => each.perm_name === name);
  return { game, alice, sign, challenge, verify, prove, permissionOf };
}

test.each([
  { keyKind: 'R1' },
  { keyKind: 'WA' },
  { permission: 'owner' },
  { permission: 'game' },
  { permission: 'game', links: [{ account: 'bananastoken' }, { account: 'atomicassets' }] },
  { keyKind: 'WA', permission: 'wallet', cloudWallet: true },
])('an account with %j signs in, pays and burns', async (setup) => {
  const { game, alice, sign, prove } = await withAccount(setup);
  expect((await prove()).status).toBe(200);

  const play = (body) => alice.call('russian-roulette', { account: 'alice', type: 'nft', ...body });
  const { draw_id, to_sign } = (await play({})).body;
  await play({ draw_id, signed: await sign(to_sign) });
  expect(game.world.assetsOf('alice')).toEqual([]);

  const order = await openOrder(alice);
  await order.pay(await sign(order.to_sign));
  await game.run();
  expect(game.world.balanceOf('alice')).toBe(bananas(2000));
  expect(game.world.assetsOf('alice')).toHaveLength(1);
});

test.each([
  ['a permission linked to nothing', { permission: 'game', links: [] }, 'game', 'wrong_permission'],
  [
    'a permission linked to another token',
    { permission: 'game', links: [{ account: 'eosio.token', action: 'transfer' }] },
    'game',
    'wrong_permission',
  ],
  ['a permission that does not exist', {}, 'game', 'wrong_permission'],
  ['a lower permission’s key as active', { permission: 'game' }, 'active', 'wrong_key'],
  ['owner’s key as active', { permission: 'owner' }, 'active', 'wrong_key'],
  [
    'active, where the transfer is linked to owner',
    { permission: 'owner', links: [TRANSFER] },
    'active',
    'wrong_permission',
  ],
])('the proof and the chain both refuse %s', async (_, setup, permission, code) => {
  const { game, alice, sign, prove } = await withAccount(setup);
  expect(await prove(permission)).toEqual(refusal(401, code));
  const order = await openOrder(alice);
  expect(await order.pay(await sign(order.to_sign, permission))).toMatchObject({ status: 400 });
  expect(game.world.balanceOf('alice')).toBe(bananas(10_000));
});

test('a refusal for the permission names those that would do', async () => {
  const { alice, sign, prove } = await withAccount({ permission: 'game', links: [] });
  expect((await prove()).body.error).toMatch(/alice@game may not .* active, owner\.$/);
  const order = await openOrder(alice);
  expect((await order.pay(await sign(order.to_sign))).body.error).toContain('permission');
});

test('a link to the action wins over a link to its contract', async () => {
  const links = [{ account: 'bananastoken' }];
  const { prove, permissionOf } = await withAccount({ permission: 'game', links });
  permissionOf('active').linked_actions.push(TRANSFER);
  expect(await prove()).toEqual(refusal(401, 'wrong_permission'));
});

test('a transfer linked to eosio.any may be signed under any permission', async () => {
  async function intercept(request, next) {
    const response = await next();
    if (!request.url.endsWith('/get_account')) return response;
    return Response.json({ ...(await response.json()), eosio_any_linked_actions: [TRANSFER] });
  }
  const { prove } = await withAccount({ permission: 'game', links: [] }, { intercept });
  expect((await prove()).status).toBe(200);
});

test('a transfer that another account authorises proves nothing', async () => {
  const { prove } = await withAccount();
  expect(await prove('active', 'boost.wax')).toEqual(refusal(401, 'wrong_key'));
});

test.each([
  ['K1', 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n],
  ['R1', 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n],
])('the mirror image of a %s signature is refused', async (keyKind, order) => {
  const { sign, challenge, verify } = await withAccount({ keyKind });
  const signed = await sign(await challenge());
  const { type, data } = Signature.from(signed.signatures[0]);
  const s = (order - BigInt(`0x${data.hexString.slice(66)}`)).toString(16).padStart(64, '0');
  const mirrored = Bytes.from([31 + ((data.array[0] - 31) ^ 1), ...data.array.slice(1, 33)]);
  const signatures = [String(new Signature(type, mirrored.appending(s)))];
  expect((await verify({ ...signed, signatures })).body.error).toContain('canonical');
});

describe('a passkey made with Node’s own crypto', () => {
  const sha256 = (data) => createHash('sha256').update(data).digest();
  const sized = (bytes) => [...(bytes.length > 127 ? [bytes.length, 1] : [bytes.length]), ...bytes];

  async function proveWith({ site = 'wallet.test', flags = 0x05, ...clientData }) {
    const { game, sign, challenge, verify, permissionOf } = await withAccount();
    const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const { x, y } = publicKey.export({ format: 'jwk' });
    const point = [2 + (Buffer.from(y, 'base64url')[31] & 1), ...Buffer.from(x, 'base64url')];
    const key = new PublicKey(
      KeyType.WA,
      Bytes.from([...point, 2, ...sized(Buffer.from('wallet.test'))]),
    );
    permissionOf('active').required_auth.keys[0].key = String(key);

    const { transaction } = await sign(await challenge());
    const digest = Transaction.from(transaction).signingDigest(game.world.chainId);
    const json = Buffer.from(
      JSON.stringify({
        type: 'webauthn.get',
        challenge: Buffer.from(digest.array).toString('base64url'),
        origin: 'https://wallet.test',
        crossOrigin: false,
        ...clientData,
      }),
    );
    const authData = [...sha256(site), flags, 0, 0, 0, 7];
    const message = Buffer.from([...authData, ...sha256(json)]);
    const rs = signWithNode('sha256', message, { key: privateKey, dsaEncoding: 'ieee-p1363' });
    const compact = [31, 32]
      .map((header) => Bytes.from([header, ...rs]))
      .find((each) => new Signature(KeyType.R1, each).recoverMessage(message).data.equals(point));
    const whole = compact.appending([...sized(authData), ...sized(json)]);
    return verify({ transaction, signatures: [String(new Signature(KeyType.WA, whole))] });
  }

  test.each([{}, { origin: 'https://wallet.test:8443' }])('is taken with %j', async (change) => {
    expect((await proveWith(change)).status).toBe(200);
  });

  test.each([
    [{ challenge: Buffer.alloc(32).toString('base64url') }, 'another transaction'],
    [{ type: 'webauthn.create' }, 'no passkey assertion'],
    [{ origin: 'http://wallet.test' }, 'https'],
    [{ site: 'other.test' }, 'another site'],
    [{ site: 'other.test', origin: 'https://other.test' }, 'active authority'],
    [{ flags: 0x01 }, 'active authority'],
  ])('is refused with %j', async (change, cause) => {
    const { status, body } = await proveWith(change);
    expect([status, body.error]).toEqual([401, expect.stringContaining(cause)]);
  });
});

test('a signature past any real length is refused before it is decoded', async () => {
  const { sign, challenge, verify } = await withAccount();
  const signatures = [`SIG_WA_${'2'.repeat(20_000)}`];
  const { status, body } = await verify({ ...(await sign(await challenge())), signatures });
  expect([status, body.error]).toEqual([400, expect.stringContaining('at most')]);
});
