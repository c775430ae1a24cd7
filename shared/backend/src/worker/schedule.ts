import { queryOne } from '../database/database';
import { type Deps, PLATFORM } from '../deps/deps';

/** With no work, a round still runs this often: for the health checks, and to look for unknown payouts. */
const REST_SECONDS = 60;

/** Times are on the clock's own multiples, so that all who rest are due in one round. */
export function nextMultiple(seconds: number, after: number): Date {
  const period = seconds * 1000;
  return new Date(period === 0 ? after : after - (after % period) + period);
}

/** The schedule leaves the worker alone until the next minute, unless work comes. */
export async function rest({ db }: Deps, startedAt: number): Promise<void> {
  await db.query('update game.features set due_at = $2 where name = $1', [
    PLATFORM,
    nextMultiple(REST_SECONDS, startedAt),
  ]);
}

/** What pg_cron asks before each call, for whatever stands in for it. */
export async function isWorkerDue({ db, clock }: Pick<Deps, 'db' | 'clock'>): Promise<boolean> {
  const { due } = await queryOne<{ due: boolean }>(db, 'select game.worker_is_due($1) as due', [
    new Date(clock.real()),
  ]);
  return due;
}
