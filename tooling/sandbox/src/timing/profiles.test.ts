import { expect, test } from 'vitest';
import { PROFILES } from './profiles';
import { readEnvironment } from '../server/read-environment';
import { VirtualTime } from '../virtual-time';
import { createWorld } from '../world/world';

function worldOf(profile = PROFILES.wax) {
  const time = new VirtualTime();
  const world = createWorld({ realClock: time.now, sleep: time.sleep, profile });
  const ask = (url: string) =>
    time.run(async () => {
      const started = time.now();
      const response = await world.fetch(url);
      return { status: response.status, ms: time.now() - started, text: await response.text() };
    });
  const burst = (count: number, url: string) =>
    Promise.all(Array.from({ length: count }, () => ask(url)));
  return {
    time,
    world,
    ask,
    burst,
    info: (n: number) => `${world.chainHosts[n]}/v1/chain/get_info`,
  };
}

const served = (replies) => replies.filter(({ status }) => status === 200).length;

test.each([
  [{}, 2],
  [{ SANDBOX_PROFILE: 'wax' }, 165],
  [{ SANDBOX_PROFILE: 'wax', FINALITY_BLOCKS: ' 20 ' }, 10],
])('with %j a block is final after %i s', async (environment, seconds) => {
  const { ask, info } = worldOf(readEnvironment(environment).profile);
  const reply = JSON.parse((await ask(info(0))).text);
  expect((reply.head_block_num - reply.last_irreversible_block_num) / 2).toBe(seconds);
});

test('each of three wax hosts is slow, allows a burst of 20, and then 10 a second', async () => {
  const { time, world, burst, ask, info } = worldOf();
  const first = await burst(40, info(0));
  // The burst arrives over a tenth of a second, which earns one more.
  expect(served(first)).toBeOneOf([20, 21]);
  expect(first.every(({ ms }) => ms >= 100 && ms <= 300)).toBe(true);
  expect(served([...(await burst(20, info(1))), ...(await burst(20, info(2)))])).toBe(40);

  const steady = [];
  await time.repeat(async () => steady.push(await ask(info(1))), 50, 30_000);
  expect(served(steady) / 30).toBeCloseTo(10, 0);
  expect(world.nodeRequests).toMatchObject({
    byKind: { get_info: 680 },
    rateLimited: 680 - 40 - served(first) - served(steady),
  });
});

test('a wax index host allows 240 queries a minute, and quick hosts have no limit', async () => {
  const query = '/atomicassets/v1/assets';
  const wax = worldOf();
  expect(served(await wax.burst(250, wax.world.indexHosts[0] + query))).toBe(240);
  const { world, burst, info } = worldOf(PROFILES.quick);
  expect(served(await burst(250, world.indexHosts[0] + query))).toBe(250);
  expect(await burst(50, info(0))).toMatchObject(Array(50).fill({ status: 200, ms: 0 }));
});

test.each([
  [{ SANDBOX_PROFILE: 'slow' }, 'SANDBOX_PROFILE must be quick or wax'],
  [{ FINALITY_BLOCKS: '-1' }, 'FINALITY_BLOCKS must be a whole number'],
  [{ CHAIN_HOSTS: 'http://127.0.0.1:1,https://wax.example' }, /CHAIN_HOSTS .*loopback/],
  [{ INDEX_HOSTS: 'http://127.0.0.1.example' }, /INDEX_HOSTS .*loopback/],
  [{ HISTORY_HOSTS: 'http://localhost@wax.example' }, /HISTORY_HOSTS .*loopback/],
  [{ ALERT_WEBHOOK_URL: 'https://hooks.example/x' }, /ALERT_WEBHOOK_URL .*loopback/],
])('%j is refused', (environment, reason) => {
  expect(() => readEnvironment(environment)).toThrow(reason);
});
