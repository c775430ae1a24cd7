import { expect, test } from 'vitest';
import { latencies } from './latencies';

function entry(action: string, duration: number | null, success = true) {
  return { timestamp: 0, category: 'index', action, duration, success };
}

test('gives each call its percentiles and failures, slowest first', () => {
  const spread = Array.from({ length: 100 }, (_, index) => entry('assets', 100 - index, index > 1));
  expect(latencies([entry('health', 7), ...spread, entry('note', null)])).toEqual([
    { call: 'index assets', count: 100, failures: 2, p50: 50, p95: 95, p99: 99 },
    { call: 'index health', count: 1, failures: 0, p50: 7, p95: 7, p99: 7 },
  ]);
});
