import { expect, test } from 'vitest';
import { testWorld } from '../test-support/test-world';

const ASSETS = '/atomicassets/v1/assets';
const idsOf = ({ body }) => body.data.map(({ asset_id }) => asset_id);

test('the lower bound is inclusive, the upper exclusive, and burned assets stay unless asked', async () => {
  const { world, ids, call } = testWorld();
  world.burnAsset('alice', ids[1]);
  const range = `${ASSETS}?lower_bound=${ids[0]}&upper_bound=${ids[2]}`;
  expect(idsOf(await call(range))).toEqual([ids[1], ids[0]]);
  expect(idsOf(await call(`${range}&burned=false`))).toEqual([ids[0]]);
});

test('a POST ignores values that are not strings', async () => {
  const { call } = testWorld();
  expect(idsOf(await call(ASSETS, { limit: 1 }))).toHaveLength(3);
  expect(idsOf(await call(ASSETS, { limit: '1' }))).toHaveLength(1);
});

test.each([
  [`${ASSETS}?limit=1001`, 400],
  ['/atomicassets/v1/transfers?limit=101', 400],
  [`${ASSETS}/5`, 416],
  ['/atomicassets/v1/templates/bananasgames/5', 404],
])('%s is a %i', async (path, status) => {
  expect(await testWorld().call(path)).toMatchObject({ status, body: { success: false } });
});

test("times are on the game's clock", async () => {
  const { world, ids, call } = testWorld();
  world.clock.advance(86_400);
  world.transferAssets('alice', 'bob', [ids[0]]);
  const [transfer] = (await call('/atomicassets/v1/transfers')).body.data;
  expect(Number(transfer.created_at_time)).toBe(world.clock.real() + 86_400_000);
});

test.each(['index_lag', 'index_lies'])('under %s a sold NFT keeps its old owner', async (fault) => {
  const { world, ids, call } = testWorld();
  world.faults.set({ [fault]: true });
  world.transferAssets('alice', 'bob', [ids[0]]);
  expect(idsOf(await call(`${ASSETS}?owner=bob`))).toEqual([]);
  world.faults.clear();
  expect(idsOf(await call(`${ASSETS}?owner=bob`))).toEqual([ids[0]]);
});

test('the quota is 240 calls a minute, and only when switched on', async () => {
  const { world, pass, call } = testWorld();
  const burst = () => Promise.all(Array.from({ length: 250 }, () => call(`${ASSETS}/_count`)));
  expect((await burst()).filter(({ status }) => status === 429)).toHaveLength(0);
  world.faults.set({ index_quota: true });
  expect((await burst()).filter(({ status }) => status === 429)).toHaveLength(10);
  pass(60);
  expect((await call(ASSETS)).status).toBe(200);
});
