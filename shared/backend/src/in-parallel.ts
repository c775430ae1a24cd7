import type { Deps } from './deps';

/**
 * Works on each item, `PARALLEL_REQUESTS` at a time, and gives the results in order.
 * An item that fails does not stop the others: the first error is thrown once all have ended.
 */
export async function inParallel<Item, Result>(
  { settings }: Deps,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const queue = items.entries();
  const results: Result[] = [];
  const failures: unknown[] = [];
  async function takeFromQueue(): Promise<void> {
    for (const [place, item] of queue) {
      try {
        results[place] = await work(item);
      } catch (error) {
        failures.push(error);
      }
    }
  }
  await Promise.all(items.slice(0, settings.PARALLEL_REQUESTS).map(takeFromQueue));
  if (failures.length > 0) throw failures[0];
  return results;
}
