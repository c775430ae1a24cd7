import { createTestHost } from '@bananas/host/test-host';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readLog, recordEntry } from './stored-log';
import { uploadLog } from './upload-log';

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
  serve();
  record(250);
  expect([await uploadLog(), await uploadLog(), await uploadLog()]).toEqual([200, 50, 0]);
});

test('keeps what the server refused for the next upload', async () => {
  record(3);
  serve(429);
  await expect(uploadLog()).rejects.toThrow('HTTP 429');
  serve();
  expect(await uploadLog()).toBe(3);
});

test('keeps an upload small enough for a beacon', async () => {
  const bodies = serve();
  record(200, 'é '.repeat(200));
  expect(await uploadLog()).toBeGreaterThan(0);
  expect(Buffer.byteLength(bodies.join(''))).toBeLessThanOrEqual(65_536);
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
