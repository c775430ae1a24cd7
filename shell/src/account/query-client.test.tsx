import { inventoryQuery } from '@bananas/clients/inventory/inventory-query';
import { getConfig } from '@bananas/host';
import type { BackendCall } from '@bananas/host/shell';
import { createTestHost } from '@bananas/host/test-host';
import type { FetchQueryOptions } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { callBackend } from '../backend/call-backend';
import { queryClient } from './query-client';

// Node 20 has no WebSocket, and supabase-js looks for one even though we open none.
vi.stubGlobal('WebSocket', class {});

beforeEach(() => {
  createTestHost({ account: 'alice' });
  queryClient.clear();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** The addresses that a query asks for until it gives up, when each gets this reply. */
async function requestsOf(query: FetchQueryOptions, reply: () => Response) {
  const sent = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => reply());
  void queryClient.prefetchQuery(query);
  await vi.waitFor(
    async () => {
      await vi.advanceTimersByTimeAsync(1000);
      expect(queryClient.getQueryState(query.queryKey)?.status).toBe('error');
    },
    { interval: 5, timeout: 10_000 },
  );
  return sent.mock.calls.map(([url]) => url);
}

const outage = () => new Response('<html>', { status: 502 });
const lostReply = () => {
  throw new TypeError('Failed to fetch');
};
const paused = () => Response.json({ error: 'Paused.', code: 'paused' }, { status: 503 });
const refused = () => Response.json({ error: 'No.', code: 'bad_request' }, { status: 400 });

test.each<[string, number, BackendCall['auth'], () => Response]>([
  ["a wallet's read in an outage", 4, 'wallet', outage],
  ["a wallet's read whose replies are lost", 4, 'wallet', lostReply],
  ["a wallet's read during a pause", 3, 'wallet', paused],
  ["a wallet's read that is refused", 1, 'wallet', refused],
  ['a public read in an outage', 3, undefined, outage],
])('%s is sent %i times in all', async (_, times, auth, reply) => {
  const call = { ...(auth && { auth }), body: { action: 'history' } };
  const query = { queryKey: ['history'], queryFn: () => callBackend('staking', call) };
  expect(await requestsOf(query, reply)).toHaveLength(times);
});

test("each request for a wallet's NFTs goes to each host 3 times in an outage", async () => {
  const index = { hosts: ['http://127.0.0.1:1', 'http://127.0.0.1:2'] };
  const { queryKey, queryFn, retry } = inventoryQuery(index, getConfig(), 'alice');
  const urls = await requestsOf({ queryKey, queryFn, retry }, outage);
  const counts = [...new Set(urls)].map((url) => urls.filter((each) => each === url).length);
  // The first cards, the count and the latest arrival, from both hosts.
  expect(counts).toEqual([3, 3, 3, 3, 3, 3]);
});
