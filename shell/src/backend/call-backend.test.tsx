import { getConfig, performanceLog } from '@bananas/host';
import { walletStore } from '@bananas/host/shell';
import { createTestHost } from '@bananas/host/test-host';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { callBackend } from './call-backend';
import { functionUrl } from './transports';

// Node 20 has no WebSocket, and supabase-js looks for one even though we open none.
vi.stubGlobal('WebSocket', class {});

const withdrawal = { auth: 'wallet', body: { waxTo: 'alice', amount: '1' } } as const;
const lostReply = () => Promise.reject(new TypeError('Failed to fetch'));
const refusal = (status: number, code: string) => () =>
  Response.json({ error: 'The server says no.', code }, { status });

/** Answers each request with the next reply, and the last reply from then on. */
function serve(...replies: (() => Response | Promise<Response>)[]) {
  const requests: { headers: Headers; body: Record<string, unknown> }[] = [];
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (_url, init) => {
    requests.push({ headers: new Headers(init?.headers), body: JSON.parse(init?.body as string) });
    return (replies[requests.length - 1] ?? replies.at(-1) ?? lostReply)();
  });
  return requests;
}

beforeEach(() => void createTestHost({ account: 'alice' }));
afterEach(() => vi.restoreAllMocks());

test('a page’s first reads do without supabase-js, which takes over at the first input', async () => {
  const requests = serve(() => Response.json({}));
  await callBackend('history', { auth: 'wallet', body: {} });
  dispatchEvent(new Event('pointerdown'));
  await callBackend('history', { auth: 'wallet', body: {} });
  expect(requests.map(({ headers }) => headers.has('x-client-info'))).toEqual([false, true]);
});

test('repeats a write whose reply was lost under the same request id', async () => {
  dispatchEvent(new Event('pointerdown'));
  const requests = serve(lostReply, lostReply, () => Response.json({ txid: 'abc' }));
  expect(await callBackend('withdraw', withdrawal)).toEqual({ txid: 'abc' });

  const [first] = requests;
  expect(first?.body.request_id).toMatch(/^[0-9a-f-]{36}$/);
  expect(requests.map(({ body }) => body)).toEqual(Array(3).fill(first?.body));
  expect(requests.map(({ headers }) => headers.get('x-wallet-token'))).toEqual(
    Array(3).fill('token'),
  );
  expect(requests.map(({ headers }) => headers.has('x-client-info'))).toEqual([true, false, false]);
});

test("gives each action an id of its own, and keeps the caller's", async () => {
  const requests = serve(() => Response.json({ status: 'pending' }, { status: 202 }));
  expect(await callBackend('withdraw', withdrawal)).toEqual({ status: 'pending' });
  await callBackend('withdraw', withdrawal);
  await callBackend('withdraw', { ...withdrawal, body: { request_id: 'mine' } });
  const ids = requests.map(({ body }) => body.request_id);
  expect(new Set(ids).size).toBe(3);
  expect(ids[2]).toBe('mine');
});

test.each([
  [409, 'insufficient_balance'],
  [503, 'paused'],
])("passes a %i on in the server's words, and does not repeat it", async (status, code) => {
  const requests = serve(refusal(status, code));
  const error = { message: 'The server says no.', code, status };
  await expect(callBackend('withdraw', withdrawal)).rejects.toMatchObject(error);
  expect(requests).toHaveLength(1);
});

test('gets a new wallet token when the server refuses the old one', async () => {
  const requests = serve(refusal(401, 'token_expired'), () => Response.json({ txid: 'abc' }));
  expect(await callBackend('withdraw', withdrawal)).toEqual({ txid: 'abc' });
  expect(requests[1]?.body).toEqual(requests[0]?.body);
});

test('only forgets the refused token when a query is calling', async () => {
  serve(refusal(401, 'token_expired'));
  const read = { ...withdrawal, signal: new AbortController().signal };
  await expect(callBackend('withdraw', read)).rejects.toMatchObject({ status: 401 });
  expect(walletStore.getState().hasToken).toBe(false);
});

test('sends a public call once, with the public key, and logs how it went', async () => {
  const requests = serve(() => new Response('<html>', { status: 502 }));
  await expect(callBackend('staking', { body: { action: 'list' } })).rejects.toThrow(
    'server is not working',
  );
  expect(requests.map(({ headers }) => headers.get('authorization'))).toEqual([
    'Bearer public-key',
  ]);
  expect(performanceLog.read()).toMatchObject([{ action: 'staking list', success: false }]);
});

test('repeats a write that met a database timeout, under an id that tells its time', async () => {
  const requests = serve(refusal(503, 'database_busy'), () => Response.json({ txid: 'abc' }));
  expect(await callBackend('withdraw', withdrawal)).toEqual({ txid: 'abc' });
  expect(requests[1]?.body).toEqual(requests[0]?.body);
  expect(requests[0]?.body.request_id).toMatch(/^\w{8}-\w{4}-7/);
});

test("every way of calling names the database's region, and sends the key as apikey", async () => {
  getConfig().backend.region = 'eu-west-2';
  onTestFinished(() => {
    delete getConfig().backend.region;
  });
  const requests = serve(lostReply, () => Response.json({}));
  await callBackend('withdraw', withdrawal);
  await callBackend('scanner', { body: {}, query: { page: '2' } });

  const urls = [...vi.mocked(fetch).mock.calls.map(([url]) => url as string), functionUrl('logs')];
  expect(urls.map((url) => url.split('/functions/v1/')[1])).toEqual([
    'withdraw?forceFunctionRegion=eu-west-2',
    'withdraw?forceFunctionRegion=eu-west-2',
    'scanner?page=2&forceFunctionRegion=eu-west-2',
    'logs?forceFunctionRegion=eu-west-2',
  ]);
  expect(requests.map(({ headers }) => headers.get('apikey'))).toEqual(Array(3).fill('public-key'));
});

test("never repeats an operator's write", async () => {
  const requests = serve(lostReply, () => Response.json({}));
  const resume = { action: 'set_controls', withdrawals_paused: false };
  await expect(callBackend('admin', { auth: 'developer', body: resume })).rejects.toMatchObject({
    code: 'unreachable',
  });
  expect(requests).toHaveLength(1);
});
