import { createTestHost } from '@bananas/host/test-host';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readLog, recordEntry } from './stored-log';
import { startLogUploads, uploadLog } from './upload-log';

function record(count: number, message?: string) {
  for (let duration = 0; duration < count; duration++) {
    recordEntry({ category: 'index', action: 'assets', duration, success: true, message });
  }
}

function serve(status = 200) {
  const bodies: string[] = [];
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (_url, init) => {
    bodies.push(init?.body as string);
    return Response.json({}, { status });
  });
  return bodies;
}

beforeEach(() => {
  localStorage.clear();
  createTestHost();
});
afterEach(() => vi.restoreAllMocks());

test('uploads each entry once, at most 200 at a time', async () => {
  const bodies = serve();
  record(450);
  expect([await uploadLog(), await uploadLog()]).toEqual([450, 0]);
  expect(bodies.map((body) => JSON.parse(body).logs.length)).toEqual([200, 200, 50]);
});

test('an upload that fails part of the way says how far it came', async () => {
  record(450);
  vi.spyOn(globalThis, 'fetch')
    .mockResolvedValueOnce(Response.json({}))
    .mockRejectedValue(new TypeError('Failed to fetch'));
  await expect(uploadLog()).rejects.toThrow('Uploaded 200 of 450 log entries.');
  serve();
  expect(await uploadLog()).toBe(250);
});

test('a short log goes after a minute and then rarely, a long one sooner, and none while hidden', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const bodies = serve();
  startLogUploads();
  async function uploadsIn(minutes: number, entriesAMinute: number) {
    for (let minute = 0; minute < minutes; minute++) {
      record(entriesAMinute);
      await vi.advanceTimersByTimeAsync(60_000);
    }
    return bodies.splice(0).length;
  }
  expect([await uploadsIn(1, 3), await uploadsIn(12, 3), await uploadsIn(2, 100)]).toEqual([
    1, 2, 2,
  ]);
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  expect(await uploadsIn(12, 10)).toBe(0);
});

test('a page that is closed marks only what went out', async () => {
  vi.spyOn(globalThis, 'setInterval').mockReturnValue(undefined);
  startLogUploads();
  const beacon = vi.spyOn(navigator, 'sendBeacon').mockReturnValue(true);
  const isOnline = vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  record(3);
  window.dispatchEvent(new Event('pagehide'));
  expect(beacon).not.toHaveBeenCalled();

  isOnline.mockReturnValue(true);
  window.dispatchEvent(new Event('pagehide'));
  expect(JSON.parse(beacon.mock.calls[0][1]).logs).toHaveLength(3);
  expect(await uploadLog()).toBe(0);
});

test('keeps what the server refused for the next upload', async () => {
  record(3);
  serve(429);
  await expect(uploadLog()).rejects.toThrow('server is busy');
  serve();
  expect(await uploadLog()).toBe(3);
});

test('keeps an upload small enough for a beacon', async () => {
  const bodies = serve();
  record(200, 'é '.repeat(200));
  expect(await uploadLog()).toBe(200);
  expect(Math.max(...bodies.map((body) => Buffer.byteLength(body)))).toBeLessThanOrEqual(65_536);
});

test('never stores a token or a key', () => {
  record(1, `Refused eyJhbGciOi.eyJzdWIiOi.c2ln and PVT_K1_${'a'.repeat(50)} today`);
  expect(readLog()[0]?.message).toBe('Refused [redacted] and [redacted] today');
});

test('starts afresh when the stored log is damaged', () => {
  localStorage.setItem('perfLogs', '[{"timestamp":');
  record(1);
  expect(readLog()).toHaveLength(1);
});
