import { errorMessage } from '@bananas/domain/errors';

/** Hosted rounds each have a machine. Here more would only slow one another down. */
const MAX_OVERLAPPING_ROUNDS = 3;

/**
 * Runs the worker once, and then starts a round every period in which one is due, as the hosted
 * schedule does: a slow round overlaps the next. The call that it gives stops it and waits for the running rounds.
 */
export async function repeatWorker(
  runWorker: () => Promise<unknown>,
  periodSeconds: number,
  isDue: () => Promise<boolean>,
): Promise<() => Promise<unknown>> {
  const rounds = new Set<Promise<unknown>>();

  const runIfDue = async (): Promise<unknown> => (await isDue()) && runWorker();

  function startRound(run: () => Promise<unknown>): void {
    if (rounds.size >= MAX_OVERLAPPING_ROUNDS) return;
    const round = run()
      .catch((error) => console.warn(`The worker failed: ${errorMessage(error)}`))
      .finally(() => rounds.delete(round));
    rounds.add(round);
  }

  startRound(runWorker);
  await Promise.all(rounds);
  const timer = setInterval(() => startRound(runIfDue), periodSeconds * 1000);
  return () => {
    clearInterval(timer);
    return Promise.all(rounds);
  };
}
