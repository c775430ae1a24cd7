import { bananas } from '@bananas/domain/amount';
import { CHILD_TEMPLATES } from '@bananas/domain/templates';
import { CREATOR } from '@bananas/sandbox/chain/system-accounts';
import { testWorld } from '@bananas/sandbox/test-support/test-world';
import { mint } from '@bananas/sandbox/world/game-actions';
import { expect, test } from 'vitest';
import { getBlock } from './get-block';
import { sendTransaction } from './send-transaction';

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
