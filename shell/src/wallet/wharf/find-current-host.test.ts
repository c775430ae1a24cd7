import { createTestHost } from '@bananas/host/test-host';
import { afterEach, expect, test, vi } from 'vitest';
import { findCurrentHost } from './find-current-host';

const NOW = Date.UTC(2030, 0);
const MINUTE = 60_000;
const chainId = 'ab'.repeat(32);

const node =
  (minutesBehind = 0, { delayMs = 0, chain_id = chainId } = {}) =>
  async () => {
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    const head_block_time = new Date(NOW - minutesBehind * MINUTE).toISOString().slice(0, -1);
    return Response.json({ chain_id, head_block_time });
  };
const healthy = node();
const stalled = node(2);
const down = async () => new Response('', { status: 503 });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The position of the host that is chosen, or the error. */
async function find(nodes, minutesFast = 0) {
  const chainHosts = nodes.map((_, position) => `http://127.0.0.1/${position}`);
  const clockError = minutesFast * MINUTE;
  const { calls } = createTestHost({
    config: { chainId, chainHosts },
    functions: { 'wallet-auth': () => ({ now: new Date(Date.now() - clockError).toISOString() }) },
  });
  vi.useFakeTimers({ now: NOW + clockError });
  vi.stubGlobal('fetch', (url) => nodes[chainHosts.findIndex((host) => url.startsWith(host))]());
  const finding = findCurrentHost().then(
    ({ host }) => ({ chosen: chainHosts.indexOf(host), waited: Date.now() - clockError - NOW }),
    ({ code, message }) => ({ code, message }),
  );
  await vi.runAllTimersAsync();
  return { ...(await finding), backendCalls: calls.length };
}

test('on a right clock, a healthy host is found with no call to the backend', async () => {
  expect(await find([stalled, down, healthy])).toMatchObject({ chosen: 2, backendCalls: 0 });
});

test('a slow host holds up a healthy one for a second at most', async () => {
  expect(await find([node(0, { delayMs: 7000 }), healthy])).toMatchObject({
    chosen: 1,
    waited: 1000,
  });
});

test('a slow host is waited for when the quick one has stalled', async () => {
  expect(await find([stalled, node(0, { delayMs: 5000 })])).toMatchObject({ chosen: 1 });
});

test.each([-30, -3, -2, 3, 30])('a clock %i minutes fast finds the healthy host', async (fast) => {
  expect(await find([stalled, healthy], fast)).toMatchObject({ chosen: 1 });
});

test.each([
  [31, '31m fast'],
  [-31, '31m slow'],
  [-24 * 60, '1d slow'],
])('a clock %i minutes fast is called wrong', async (fast, amount) => {
  expect(await find([healthy], fast)).toMatchObject({
    code: 'clock_wrong',
    message: expect.stringContaining(amount),
  });
});

test.each([
  ['chain_behind', [stalled, down], 0],
  ['chain_behind', [node(45)], 0],
  ['chain_behind', [stalled, stalled], 10],
  ['chain_unreachable', [down, down], 0],
  ['chain_mismatch', [node(0, { chain_id: 'cd'.repeat(32) })], 0],
])('with no healthy host, the clock is not blamed: %s', async (code, nodes, fast) => {
  expect(await find(nodes, fast)).toMatchObject({ code });
});
