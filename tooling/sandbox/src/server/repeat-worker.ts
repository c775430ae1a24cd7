import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage } from '@bananas/domain/errors';

const WORKER_INTERVAL_MS = 2000;

/** Runs the worker now and then every 2 s. The call that it gives stops it after the current run. */
export async function repeatWorker(
  runWorker: () => Promise<unknown>,
): Promise<() => Promise<void>> {
  const stopping = new AbortController();

  async function run(): Promise<void> {
    await runWorker().catch((error) => console.warn(`The worker failed: ${errorMessage(error)}`));
  }

  async function repeat(): Promise<void> {
    const { signal } = stopping;
    while (await sleep(WORKER_INTERVAL_MS, true, { signal }).catch(() => false)) await run();
  }

  await run();
  const repeating = repeat();
  return () => {
    stopping.abort();
    return repeating;
  };
}
