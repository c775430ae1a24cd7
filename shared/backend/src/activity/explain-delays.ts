import { WORKER_SILENCE_SECONDS } from '@bananas/domain/wire/health';
import type { ActivityView } from './activity-view';
import { type Deps, PLATFORM } from '../deps/deps';

/** Finality takes three minutes, so until now nothing is late. */
const LATE_MS = 5 * 60_000;

const WORKER_SILENT =
  'The game’s server is not finishing work just now. Nothing is lost: this carries on when it is back.';
const UNCONFIRMED =
  'WAX’s servers have not confirmed what became of this yet. Nothing is lost: we keep asking.';

/** Says why unfinished work waits, where the cause is the worker or its hosts and not the work itself. */
export async function explainDelays(
  { db, clock }: Deps,
  items: ActivityView[],
): Promise<ActivityView[]> {
  if (items.every(({ state }) => state !== 'pending')) return items;
  const [follower] = await db.query<{ ran_at: Date; error: string | null }>(
    `select ran_at, error from game.worker_steps where feature = '${PLATFORM}' and name = 'blocks'`,
  );
  const now = clock.real();
  const isSilent = now - (follower?.ran_at.getTime() ?? 0) > WORKER_SILENCE_SECONDS * 1000;
  return items.map((item) => {
    if (item.state !== 'pending') return item;
    if (isSilent) {
      const notice = [item.notice, WORKER_SILENT].filter(Boolean).join(' ');
      return { ...item, notice, seconds_left: null };
    }
    const isLate = now - Date.parse(item.created_at) > LATE_MS && !item.seconds_left;
    if (!isLate || !follower?.error) return item;
    return { ...item, notice: item.notice ?? UNCONFIRMED, seconds_left: null };
  });
}
