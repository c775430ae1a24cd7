import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { SigningRequest } from '@wharfkit/signing-request';
import { expect, test } from 'vitest';
import { createWorld } from '../world/world';
import { createKeyring } from './keyring';
import { createRelay } from './relay';
import { createWallets } from './wallets';

const url = 'http://127.0.0.1:4000';
const world = createWorld({ url });
world.createAccount({ name: 'alice' });
world.createAccount({ name: 'cloud.wam', cloudWallet: true });
const { app, urls } = createWallets({ world, url });

function loginRequest(callback: string) {
  const zlib = { deflateRaw: deflateRawSync, inflateRaw: inflateRawSync };
  return SigningRequest.identity({ callback, chainId: world.chainId, scope: 'bananas' }, { zlib });
}

async function anchor(path: string, body = {}) {
  const init = { method: 'POST', body: JSON.stringify(body) };
  return (await app.request(`/sandbox/anchor/requests${path}`, init)).json();
}

test('the relay keeps a message until someone listens, and delivers it once', () => {
  const relay = createRelay(() => false);
  const heard = [];
  expect(relay.send('channel', Uint8Array.of(1))).toBe('buffered');
  relay.listen('channel', (message) => heard.push(...message))();
  relay.listen('channel', (message) => heard.push(...message));
  expect(relay.send('channel', Uint8Array.of(2))).toBe('delivered');
  expect(heard).toEqual([1, 2]);
});

test('Anchor takes a pasted link, and answers it once, for an account that it has', async () => {
  const link = ` ${loginRequest(`${urls.anchorRelay}/one`).encode()}\n`;
  expect(await anchor('', { link })).toMatchObject({ id: 'one', kind: 'login' });
  expect(await anchor('/one/approve', { account: 'nobody' })).toMatchObject({
    code: 'unknown_account',
  });
  expect(await anchor('/one/approve', { account: 'alice' })).toEqual({ ok: true });
  expect(await anchor('/one/reject')).toMatchObject({ code: 'request_gone' });
});

test('Anchor says what is wrong with a link', async () => {
  expect(await anchor('', { link: 'hello' })).toMatchObject({ code: 'bad_link' });
  const link = loginRequest(`${url}/elsewhere`).encode();
  expect(await anchor('', { link })).toMatchObject({ code: 'foreign_request' });
});

test('the cosigner signs for a Cloud Wallet account, and never twice', () => {
  const keyring = createKeyring(world);
  const transaction = loginRequest(url).getRawTransaction();
  expect(keyring.sign(transaction, 'alice')).toHaveLength(1);
  expect(keyring.sign(transaction, 'cloud.wam')).toHaveLength(2);
  expect(keyring.sign(keyring.cosign(transaction, []).transaction, 'cloud.wam')).toHaveLength(1);
});
