import { CodedError } from '@bananas/domain/errors';
import { createTestHost } from '@bananas/host/test-host';
import { afterEach, expect, test, vi } from 'vitest';
import { scanRow } from '../test-support/scan-row';
import { runScan, whyScanFailed } from './run-scan';

afterEach(() => vi.useRealTimers());

test('scans in batches, and a batch that is rationed waits and goes again', async () => {
  vi.useFakeTimers();
  const sizes: number[] = [];
  createTestHost({
    functions: {
      'scanner/scan/assets': ({ body }) => {
        const ids = body?.asset_ids as string[];
        if (sizes.push(ids.length) === 2) throw new CodedError('rate_limited', 'Too many.');
        return ids.map((id) => scanRow(id));
      },
    },
  });
  const ids = Array.from({ length: 4_001 }, (_, index) => String(index + 1));
  const onProgress = vi.fn();

  const scanning = runScan(
    { mode: 'assets', ids, repeats: 0, rounded: [], unreadable: [] },
    { signal: new AbortController().signal, onProgress },
  );
  await vi.runAllTimersAsync();

  expect((await scanning).rows.map((row) => row.asset_id)).toEqual(ids);
  expect(sizes).toEqual([2_000, 2_000, 2_000, 1]);
  expect(onProgress).toHaveBeenCalledWith({ scanned: 2_000, waiting: true });
});

test("a failure is told in the server's words, if it has any", () => {
  expect(whyScanFailed(new CodedError('x', 'Index down', { status: 503 }))).toBe('Index down');
  expect(whyScanFailed(undefined)).toBe('Scan failed');
});
