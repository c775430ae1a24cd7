import { testWorld } from '../../src/test-support/test-world';
import { expect, test } from 'vitest';
import { getInfo } from '@bananas/clients/chain/get-info';
import { readTransfers } from '@bananas/clients/nft-index/read-transfers';

async function follower(nfts, before = (_world, _ids) => {}) {
  const setUp = testWorld({ nfts });
  const { world, ids, connection, pass } = setUp;
  let cursor;
  async function read() {
    const finalBlock = (await getInfo(connection)).final.number;
    const result = await readTransfers(connection, {
      collection: world.collection,
      cursor,
      finalBlock,
    });
    cursor = JSON.parse(JSON.stringify(result.cursor));
    expect(result.reachedBlock).toBeLessThanOrEqual(finalBlock);
    expect(result.transfers.filter(({ block }) => block > result.reachedBlock)).toEqual([]);
    return { ...result, isCaughtUp: result.reachedBlock === finalBlock };
  }
  before(world, ids, pass);
  expect((await read()).transfers).toEqual([]);
  return { ...setUp, read };
}

const brief = ({ transfers }) => transfers.map(({ assetId, from, to }) => [assetId, from, to]);

test('away, back and a burn come in order, once, and only when final', async () => {
  const { world, ids, pass, read } = await follower(1);
  world.transferAssets('alice', 'bob', ids);
  world.transferAssets('bob', 'alice', ids);
  world.burnAsset('alice', ids[0]);
  pass(0.5);
  expect(brief(await read())).toEqual([]);
  pass(2);
  expect(brief(await read())).toEqual([
    [ids[0], 'alice', 'bob'],
    [ids[0], 'bob', 'alice'],
    [ids[0], 'alice', null],
  ]);
  pass(2);
  expect(brief(await read())).toEqual([]);
});

test('a first call passes over final transfers, but not those that were still reversible', async () => {
  const { ids, pass, read } = await follower(3, (world, [old, sent, burned], wait) => {
    world.transferAssets('alice', 'bob', [old]);
    world.burnAsset('bob', old);
    wait(5);
    world.transferAssets('alice', 'bob', [sent]);
    world.burnAsset('alice', burned);
  });
  pass(2);
  expect(brief(await read()).map(([id]) => id)).toEqual(ids.slice(1));
});

test('on a frozen clock a later burn of a lower id is not missed', async () => {
  const { world, ids, pass, read } = await follower(3);
  world.clock.freeze(true);
  for (const id of ids.toReversed()) {
    world.burnAsset('alice', id);
    pass(2);
    expect(brief(await read())).toEqual([[id, 'alice', null]]);
  }
});

test('a backlog takes several calls, none of which splits a block', async () => {
  const { world, ids, pass, read } = await follower(1100);
  for (const [place, id] of ids.entries()) {
    world.transferAssets('alice', 'bob', [id]);
    world.burnAsset('bob', id);
    if (place % 70 === 0) pass(0.5);
  }
  pass(2);
  const calls = [await read()];
  while (!calls.at(-1).isCaughtUp) calls.push(await read());
  const transfers = calls.flatMap(brief);
  expect(calls.length).toBeGreaterThan(1);
  expect(transfers.filter(([, , to]) => to).map(([id]) => id)).toEqual(ids);
  expect(transfers.filter(([, , to]) => !to).map(([id]) => id)).toEqual(ids);
});

test('a host that lags holds the cursor back, until another is closer', async () => {
  const { world, ids, pass, read } = await follower(1);
  world.faults.set({ index_lag: true, index_host_behind: true });
  world.transferAssets('alice', 'bob', ids);
  pass(600);
  expect(await read()).toMatchObject({ transfers: [], isCaughtUp: false });
  world.faults.set({ index_lag: false });
  expect(await read()).toMatchObject({ transfers: [{ to: 'bob' }], isCaughtUp: true });
  world.faults.clear();
  pass(2);
  expect(await read()).toMatchObject({ transfers: [], isCaughtUp: true });
});

test.each([
  ['index_caps_limit', true],
  ['index_cuts_pages', true],
  ['index_host_no_transfers', true],
  ['index_host_no_transfers', false],
])('nothing is missed with %s (an earlier transfer: %s)', async (fault, hasEarlier) => {
  const { world, ids, pass, read } = await follower(152, (early, [old], wait) => {
    early.faults.set({ [fault]: true });
    if (hasEarlier) early.transferAssets('alice', 'bob', [old]);
    wait(5);
  });
  world.transferAssets('alice', 'bob', [ids[1]]);
  for (const id of ids.slice(2)) world.burnAsset('alice', id);
  pass(2);
  expect(brief(await read()).map(([id]) => id)).toEqual(ids.slice(1));
});

test('when no host lists transfers, burns are still followed', async () => {
  const { world, ids, pass, read } = await follower(2);
  world.faults.set({ index_no_transfers: true });
  world.transferAssets('alice', 'bob', [ids[0]]);
  world.burnAsset('alice', ids[1]);
  pass(2);
  const found = await read();
  expect([brief(found), found.isCaughtUp]).toEqual([[[ids[1], 'alice', null]], true]);
});
