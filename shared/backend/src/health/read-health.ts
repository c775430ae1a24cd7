import { formatDuration } from '@bananas/domain/text/format-time';
import {
  type CheckResult,
  WORKER_CHECK,
  WORKER_SILENCE_SECONDS,
} from '@bananas/domain/wire/health';
import type { Queryable } from '../database/database';
import { type Deps, PLATFORM } from '../deps/deps';
import { causeOf } from './cause-of';

export const WORKER_REMEDY =
  "Check its schedule in cron.job_run_details, the two Vault secrets and the worker function's log.";

export interface Verdict extends CheckResult {
  /** Why it fails, by names that stay the same for as long as each cause lasts. */
  causes?: readonly string[];
}

/** What one feature's checks, or the platform's, last found. */
interface Found {
  name: string;
  results: Verdict[];
  checked_at: Date | null;
  ran_at: Date | null;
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
  const rows = await db.query<Found>(
    `select name, results, checked_at,
       (select max(ran_at) from game.worker_steps where feature = $1) as ran_at
     from game.features where name = $1 or has_worker`,
    [PLATFORM],
  );
  const { checked_at = null, ran_at = null } = rows.find(({ name }) => name === PLATFORM) ?? {};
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
  const keptSeconds =
    WORKER_SILENCE_SECONDS + settings.HEALTH_CHECK_SECONDS + settings.FEATURE_ROUND_SECONDS;
  const results = rows.flatMap((row) => {
    // While the worker is silent, that one failure says how old all the rest is.
    if (problem || (secondsSince(row.checked_at) ?? 0) <= keptSeconds) return row.results;
    return row.results.map((result) => ({
      ...result,
      ok: null,
      problem: `"${result.title}" is not known: ${row.name} has stopped running its checks.`,
    }));
  });
  results.sort((a, b) => (a.name < b.name ? -1 : 1));
  return { checks: [worker, ...results], secondsAgo, isWorkerSilent: !worker.ok };
}
