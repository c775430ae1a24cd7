import { DAY_SECONDS } from '@bananas/domain/time';
import type { Deps } from '../deps/deps';
import { queueAlerts } from './queue-alerts';

const TIMEOUT_MS = 10_000;
/** Longer than a try can take, so that no two callers send one alert. */
const LEASE_MS = 30_000;
const LONGEST_PAUSE_MS = 60_000;
const KEPT_MS = 7 * DAY_SECONDS * 1000;
/** An alert that is later than this says when it arose. */
const LATE_MS = 5 * 60_000;
const ALERTS_PER_CALL = 10;

interface Alert {
  id: number;
  text: string;
  created_at: Date;
  tries: number;
}

/** Gives why the webhook did not take it, in words that do not hold its secret address. */
async function post(deps: Deps, url: string, alert: Alert): Promise<string | undefined> {
  const isLate = deps.clock.real() - alert.created_at.getTime() > LATE_MS;
  const arose = `${alert.created_at.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  const text = isLate ? `${alert.text} (Delayed since ${arose}.)` : alert.text;
  try {
    const response = await deps.fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ text, content: text }),
      // A redirect would turn the POST into a GET, whose 200 would pass for a delivery.
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel().catch(() => {});
    return response.ok ? undefined : `It answers HTTP ${response.status}.`;
  } catch {
    return 'It does not answer, or redirects.';
  }
}

/** Only the oldest is ever sent, so that a recovery never overtakes its failure. */
async function sendOldest(deps: Deps, url: string): Promise<boolean> {
  const { db, clock } = deps;
  const [alert] = await db.query<Alert>(
    `update game.alerts set due_at = $2, tries = tries + 1
     where id = (select min(id) from game.alerts) and due_at <= $1 returning *`,
    [new Date(clock.real()), new Date(clock.real() + LEASE_MS)],
  );
  if (!alert) return false;

  const error = await post(deps, url, alert);
  if (!error || clock.real() - alert.created_at.getTime() > KEPT_MS) {
    await db.query('delete from game.alerts where id = $1', [alert.id]);
    return true;
  }
  const pause = Math.min(1000 * 2 ** alert.tries, LONGEST_PAUSE_MS);
  await db.query('update game.alerts set due_at = $2, error = $3 where id = $1', [
    alert.id,
    new Date(clock.real() + pause),
    error,
  ]);
  return false;
}

/** Tells the webhook of every change in the checks. Any number of callers may run it at once. */
export async function sendAlerts(deps: Deps): Promise<void> {
  const url = deps.settings.ALERT_WEBHOOK_URL;
  if (!url) return;
  await queueAlerts(deps);
  for (let sent = 0; sent < ALERTS_PER_CALL; sent++) {
    if (!(await sendOldest(deps, url))) return;
  }
}
