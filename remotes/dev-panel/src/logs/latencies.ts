import type { LogEntry } from '@bananas/domain/wire/logs';

export interface Latency {
  call: string;
  count: number;
  failures: number;
  p50: number;
  p95: number;
  p99: number;
}

/** By nearest rank, so each figure is a time that was really measured. */
function percentile(sorted: readonly number[], percent: number): number {
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0;
}

/** One row for each kind of call, slowest first. */
export function latencies(entries: readonly LogEntry[]): Latency[] {
  const calls = new Map<string, { durations: number[]; failures: number }>();
  for (const { category, action, duration, success } of entries) {
    if (typeof duration !== 'number') continue;
    const name = `${category} ${action}`;
    const call = calls.get(name) ?? { durations: [], failures: 0 };
    call.durations.push(duration);
    if (success === false) call.failures += 1;
    calls.set(name, call);
  }
  return [...calls]
    .map(([call, { durations, failures }]) => {
      const sorted = durations.toSorted((a, b) => a - b);
      const at = (percent: number): number => percentile(sorted, percent);
      return { call, count: sorted.length, failures, p50: at(50), p95: at(95), p99: at(99) };
    })
    .toSorted((a, b) => b.p95 - a.p95);
}
