import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { APIClient, FetchProvider } from '@wharfkit/antelope';
import { describe, expect, test } from 'vitest';
import { testWorld } from '../test-support/test-world';
import { action, mint } from './game-actions';

const under = (permission, plain) => ({
  ...plain,
  authorization: [{ actor: plain.authorization[0].actor, permission }],
});

describe('a broadcast', () => {
  test('runs once, and is a duplicate from then on', async () => {
    const { world, sign, pay, broadcast } = testWorld();
    const signed = sign([pay('alice', 'bob', 1)], ['alice']);
    expect((await broadcast(signed)).body.transaction_id).toBe(signed.id);
    expect(await broadcast(signed)).toMatchObject({
      status: 409,
      body: { error: { code: 3040008 } },
    });
    expect(world.balanceOf('bob')).toBe(bananas(1));
  });

  test.each([
    ['no signature', [], 3090003],
    ["another account's key", ['bob'], 3090003],
    ['a signature to spare', ['alice', 'bob'], 3090002],
    ['one key twice', ['alice', 'alice'], 3090001],
  ])('is refused with %s', async (_, signers, code) => {
    const { world, sign, pay, broadcast } = testWorld();
    expect((await broadcast(sign([pay('alice', 'bob', 1)], signers))).body.error.code).toBe(code);
    expect(world.balanceOf('bob')).toBe(0n);
  });

  test('is refused once expired, too far ahead, or made for another chain', async () => {
    const { sign, pay, pass, broadcast } = testWorld();
    const actions = [pay('alice', 'bob', 1)];
    const codeOf = async (signed) => (await broadcast(signed)).body.error.code;
    const old = sign(actions, ['alice'], 30);
    pass(31);
    expect(await codeOf(old)).toBe(3040005);
    expect(await codeOf(sign(actions, ['alice'], 3700))).toBe(3040006);
    const fresh = sign(actions, ['alice']);
    const packedTrx = `${fresh.packedTrx.slice(0, 12)}00000000${fresh.packedTrx.slice(20)}`;
    expect(await codeOf({ ...fresh, packedTrx })).toBe(3040007);
    expect(await codeOf({ ...fresh, packedTrx: 'ff' })).toBe(3010010);
  });

  test('of a Cloud Wallet account needs its key and the cosigner', async () => {
    const { world, sign, pay, broadcast } = testWorld();
    world.createAccount({ name: 'cloud.wam', bananas: 1, cloudWallet: true });
    const actions = [action('boost.wax', 'boost.wax', 'noop', {}), pay('cloud.wam', 'bob', 1)];
    expect((await broadcast(sign(actions.slice(1), ['cloud.wam']))).status).toBe(401);
    expect((await broadcast(sign(actions, ['boost.wax']))).status).toBe(401);
    expect((await broadcast(sign(actions, ['cloud.wam', 'boost.wax']))).status).toBe(200);
  });

  test('under the hot key may pay out and mint, and nothing else', async () => {
    const { world, sign, pay, broadcast } = testWorld();
    const send = async (plain) => (await broadcast(sign([plain], ['hot']))).body.error?.code;
    const { data } = mint({ owner: 'bob', schema: 'banana', templateId: CHILD_TEMPLATES.rare });
    const asMinter = (name, fields) =>
      under('hot', action(world.minter, 'atomicassets', name, fields));

    expect(await send(under('hot', pay(world.treasury, 'bob', 1)))).toBeUndefined();
    expect(
      await send(asMinter('mintasset', { ...data, authorized_minter: world.minter })),
    ).toBeUndefined();
    expect(await send(asMinter('burnasset', { asset_owner: world.minter, asset_id: 1 }))).toBe(
      3090005,
    );
    expect(await send(pay(world.treasury, 'bob', 2))).toBe(3090003);
  });

  test('that fails in its last action leaves nothing of the first', async () => {
    const { world, ids, sign, pay, broadcast } = testWorld();
    const gift = { from: 'alice', to: 'bob', asset_ids: ids, memo: '' };
    const actions = [action('alice', 'atomicassets', 'transfer', gift), pay('alice', 'bob', 101)];
    const { error } = (await broadcast(sign(actions, ['alice']))).body;
    expect(error.details[0].message).toBe('assertion failure with message: overdrawn balance');
    expect([world.assetsOf('alice'), world.assetsOf('bob')]).toEqual([ids, []]);
    world.transferAssets('alice', 'bob', ids);
    expect(world.assetsOf('bob')).toEqual(ids);
  });

  test("cannot spend another account's tokens", async () => {
    const { sign, pay, broadcast } = testWorld();
    const theft = {
      ...pay('alice', 'bob', 1),
      authorization: [{ actor: 'bob', permission: 'active' }],
    };
    expect((await broadcast(sign([theft], ['bob']))).body.error.code).toBe(3090004);
  });
});

test('WharfKit reads the node, and finds a transaction in a block that is final within 2 s', async () => {
  const { world, sign, pay, pass, broadcast } = testWorld();
  const provider = new FetchProvider(world.chainHosts[1], { fetch: world.fetch });
  const { chain } = new APIClient({ provider }).v1;
  const signed = sign([pay('alice', 'bob', 1)], ['alice']);
  const { block_num } = (await broadcast(signed)).body.processed;
  await expect(chain.get_block(block_num)).rejects.toThrow('Unknown block');

  pass(2);
  expect(Number((await chain.get_info()).last_irreversible_block_num)).toBeGreaterThanOrEqual(
    block_num,
  );
  expect(String((await chain.get_block(block_num)).transactions[0].id)).toBe(signed.id);
  expect((await chain.get_account(world.minter)).permissions).toHaveLength(3);
  expect((await chain.get_raw_abi('boost.wax')).abi.array.length).toBeGreaterThan(0);
  expect(String(await chain.get_currency_balance(world.tokenContract, 'bob'))).toBe(
    '1.00000000 BANANAS',
  );
});

describe('a fork', () => {
  test("drops reversible broadcasts, keeps final ones and the sandbox's own, and renames blocks", async () => {
    const { world, ids, sign, pay, pass, call, broadcast } = testWorld();
    await broadcast(sign([pay('alice', 'bob', 1)], ['alice']));
    pass(2);
    const dropped = sign([pay('alice', 'bob', 10)], ['alice']);
    await broadcast(dropped);
    world.transferAssets('alice', 'bob', [ids[0]]);
    pass(0.5);
    const before = (await call('/v1/chain/get_info')).body;

    world.chain.fork();
    const after = (await call('/v1/chain/get_info')).body;
    expect(after.head_block_id).not.toBe(before.head_block_id);
    expect(after.last_irreversible_block_id).toBe(before.last_irreversible_block_id);
    expect([world.balanceOf('bob'), world.assetsOf('bob')]).toEqual([bananas(1), [ids[0]]]);
    expect((await broadcast(dropped)).status).toBe(200);
  });

  test('as a fault shows the transaction in a block, then takes it from chain, index and history', async () => {
    const { world, ids, sign, pass, call, broadcast } = testWorld();
    world.faults.set({ fork: true });
    const burn = action('alice', 'atomicassets', 'burnasset', {
      asset_owner: 'alice',
      asset_id: ids[0],
    });
    const signed = sign([burn], ['alice']);
    await broadcast(signed);
    const look = async () => [
      (await call(`/v2/history/get_transaction?id=${signed.id}`)).body.executed,
      (await call(`/atomicassets/v1/assets/${ids[0]}`)).body.data.owner,
      world.assetsOf('alice').length,
    ];
    pass(0.5);
    expect(await look()).toEqual([true, null, 2]);
    pass(60);
    expect(await look()).toEqual([false, 'alice', 3]);
  });
});

test('a host that is behind shows the old tables and passes nothing on', async () => {
  const { world, sign, pay, pass, call, broadcast } = testWorld();
  world.faults.set({ chain_host_behind: true });
  world.transferTokens('alice', 'bob', bananas(5));
  pass(5);
  expect((await broadcast(sign([pay('alice', 'bob', 1)], ['alice']))).status).toBe(200);
  const query = { code: world.tokenContract, account: 'bob' };
  expect((await call('/v1/chain/get_currency_balance', query)).body).toEqual([]);
  expect((await call('/mirror/v1/chain/get_currency_balance', query)).body).toEqual([
    '5.00000000 BANANAS',
  ]);
});
