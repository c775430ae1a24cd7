import { formatDuration } from '@bananas/domain/text/format-time';
import {
  type CheckResult,
  WORKER_CHECK,
  WORKER_SILENCE_SECONDS,
} from '@bananas/domain/wire/health';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps';
import { causeOf } from './cause-of';

export const WORKER_REMEDY =
  "Check its schedule in cron.job_run_details, the two Vault secrets and the worker function's log.";

export interface Verdict extends CheckResult {
  /** Why it fails, by names that stay the same for as long as each cause lasts. */
  causes?: readonly string[];
}

export interface Health {
  /** The worker's first, and then what it last found. */
  checks: Verdict[];
  /** The age of what it found. Null if it has never checked. */
  secondsAgo: number | null;
  isWorkerSilent: boolean;
}

/** Asks nothing but the database, so it is cheap and answers through any outage of WAX. */
export async function readHealth(
  db: Queryable,
  { clock, settings }: Pick<Deps, 'clock' | 'settings'>,
): Promise<Health> {
  const { results, checked_at, ran_at } = await queryOne<{
    results: Verdict[];
    checked_at: Date | null;
    ran_at: Date | null;
  }>(
    db,
    `select results, checked_at, (select max(ran_at) from game.worker_steps) as ran_at
     from game.health`,
  );
  const secondsSince = (time: Date | null): number | null =>
    time && Math.max(Math.floor((clock.real() - time.getTime()) / 1000), 0);
  const [silence, secondsAgo] = [secondsSince(ran_at), secondsSince(checked_at)];

  function findProblem(): string | undefined {
    if (silence === null) return 'The worker has never run, so no payout or mint is finished.';
    if (silence > WORKER_SILENCE_SECONDS) {
      return `The worker has been silent for ${formatDuration(silence)}, so no payout or mint is finished.`;
    }
    const isChecking =
      secondsAgo !== null && secondsAgo <= WORKER_SILENCE_SECONDS + settings.HEALTH_CHECK_SECONDS;
    return isChecking ? undefined : 'The worker is not finishing its health checks.';
  }

  const problem = findProblem();
  const worker: Verdict = {
    name: WORKER_CHECK,
    title: 'Worker',
    ok: !problem,
    problem: problem ? `${problem} ${WORKER_REMEDY}` : null,
    is_advice: false,
    causes: problem ? [causeOf(problem)] : [],
  };
  return { checks: [worker, ...results], secondsAgo, isWorkerSilent: !worker.ok };
}
