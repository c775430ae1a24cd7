import { getInfo } from '@bananas/clients/chain/get-info';
import { HostRotation } from '@bananas/clients/host-rotation';
import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { CREATOR } from '../../src/chain/system-accounts';
import { testWorld } from '../../src/test-support/test-world';
import { mint } from '../../src/world/game-actions';
import { expect, test } from 'vitest';
import { getBlock } from '@bananas/clients/chain/get-block';
import { sendTransaction } from '@bananas/clients/chain/send-transaction';

test('an accepted mint names its NFT and block, and is then a duplicate', async () => {
  const { world, connection, sign, pass } = testWorld();
  const signed = sign(
    [mint({ owner: 'bob', schema: 'banana', templateId: CHILD_TEMPLATES.rare })],
    [CREATOR],
  );
  const result = await sendTransaction(connection, signed);
  expect(result).toMatchObject({ status: 'accepted', mintedAssetIds: world.assetsOf('bob') });
  pass(1);
  expect((await getBlock(connection, result.block)).transactionIds).toEqual([signed.id]);
  expect(await sendTransaction(connection, signed)).toEqual({ status: 'duplicate' });
});

test.each([
  ['cpu', { fault: 'player_out_of_cpu' }],
  ['ram', { fault: 'player_out_of_ram' }],
  ['expired', { lifetime: -1 }],
  ['assertion', { amount: 101 }],
  ['auth', { signer: 'bob' }],
  ['other', { lifetime: 9999 }],
])(
  'a refusal of the kind %s is told apart',
  async (kind, { fault, lifetime, amount = 1, signer = 'alice' }) => {
    const { world, connection, sign, pay } = testWorld();
    if (fault) world.faults.set({ [fault]: true });
    const signed = sign([pay('alice', 'bob', amount)], [signer], lifetime);
    expect(await sendTransaction(connection, signed)).toMatchObject({ status: 'rejected', kind });
  },
);

test('a lost reply is unknown, and the transfer happens once', async () => {
  const { world, connection, sign, pay } = testWorld();
  world.faults.set({ lose_broadcast_reply: true });
  const result = await sendTransaction(connection, sign([pay('alice', 'bob', 1)], ['alice']));
  expect([result.status, world.balanceOf('bob')]).toEqual(['unknown', bananas(1)]);
});

test("a second host's refusal counts after a dead host, but not after a lost reply", async () => {
  const { world, connection, sign, pay } = testWorld();
  const signed = sign([pay('alice', 'bob', 101)], ['alice']);
  const fetch = (url, init) =>
    init.body && !url.includes('mirror')
      ? Promise.reject(new Error('cut'))
      : world.fetch(url, init);
  expect((await sendTransaction({ ...connection, fetch }, signed)).status).toBe('unknown');
  world.faults.set({ chain_host_down: true });
  expect((await sendTransaction(connection, signed)).status).toBe('rejected');
});

test.each(['chain_host_failure_limit', 'chain_host_deadline', 'chain_host_stalled'])(
  'after %s the next host gives the verdict',
  async (fault) => {
    const { world, connection, sign, pay } = testWorld();
    world.faults.set({ [fault]: true });
    const send = (amount) =>
      sendTransaction(
        { ...connection, now: world.clock.real },
        sign([pay('alice', 'bob', amount)], ['alice']),
      );
    expect(await send(101)).toMatchObject({ status: 'rejected', kind: 'assertion' });
    expect([(await send(1)).status, world.balanceOf('bob')]).toEqual(['accepted', bananas(1)]);
    world.faults.set({ player_out_of_cpu: true });
    expect(await send(2)).toMatchObject({ status: 'rejected', kind: 'cpu' });
  },
);

test('when every node refuses for its own reasons, the account is not blamed', async () => {
  const { world, connection, sign, pay } = testWorld();
  world.faults.set({ chain_deadline: true });
  const result = await sendTransaction(connection, sign([pay('alice', 'bob', 1)], ['alice']));
  expect(result).toMatchObject({ status: 'rejected', kind: 'node' });
});

test("a 429 casts no doubt on the next host's refusal", async () => {
  const { world, connection, sign, pay } = testWorld();
  const fetch = async (url, init) =>
    init.body && !url.includes('mirror')
      ? new Response('', { status: 429 })
      : world.fetch(url, init);
  const signed = sign([pay('alice', 'bob', 101)], ['alice']);
  expect((await sendTransaction({ ...connection, fetch }, signed)).status).toBe('rejected');
});

test('sending costs one request when a host has just been found current', async () => {
  const { world, connection, sign, pay } = testWorld();
  const chain = { ...connection, rotation: new HostRotation(world.clock.real, Math.random) };
  await getInfo(chain);
  for (const amount of [1, 2])
    await sendTransaction(chain, sign([pay('alice', 'bob', amount)], ['alice']));
  expect(world.nodeRequests.byKind).toEqual({ get_info: 1, send_transaction: 2 });
});
