import { DAY_SECONDS } from '@bananas/domain/time';
import type { Deps } from '../deps/deps';
import { deleteLogs, listOldestLogs, storedAt } from './log-files';

const KEPT_MS = 14 * DAY_SECONDS * 1000;
const FILES_PER_ROUND = 200;
/** Files are left to gather for this long, so that most rounds do not call Storage. */
const PAUSE_MS = 3_600_000;

export async function schedulePruning({ db, clock }: Deps): Promise<void> {
  await db.query('insert into game.log_pruning (due_at) values ($1) on conflict do nothing', [
    new Date(clock.real() + KEPT_MS),
  ]);
}

export async function pruneLogs(deps: Deps): Promise<void> {
  const { db, clock } = deps;
  const now = clock.real();
  const due = await db.query('select from game.log_pruning where due_at <= $1', [new Date(now)]);
  if (due.length === 0) return;

  const oldest = await listOldestLogs(deps, FILES_PER_ROUND);
  const expired = oldest.filter((path) => storedAt(path) <= now - KEPT_MS);
  if (expired.length > 0) await deleteLogs(deps, expired);
  if (expired.length < FILES_PER_ROUND) {
    await db.query('update game.log_pruning set due_at = $1', [new Date(now + PAUSE_MS)]);
  }
}
