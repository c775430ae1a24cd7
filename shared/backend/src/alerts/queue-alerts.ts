import type { CheckResult } from '@bananas/domain/wire/health';
import { queryOne } from '../database/database';
import type { Deps } from '../deps';
import { readHealth } from '../health/read-health';

/** Discord refuses more than 2,000 characters. */
const MAX_LENGTH = 1500;

/** A sentence may quote the chain, and Slack and Discord read `<` and `@` as mentions. */
function toPlainText(text: string): string {
  return text.replaceAll('<', '‹').replaceAll('@', '＠').slice(0, MAX_LENGTH);
}

function describe({ settings }: Deps, { title, ok, problem }: CheckResult): string {
  const news = ok ? `Recovered: "${title}" is fine again.` : problem;
  return toPlainText(`[${new URL(settings.SITE_ORIGIN).host}] ${news}`);
}

/** Queues one alert for each check that has begun to fail or has recovered since the last call. */
export function queueAlerts(deps: Deps): Promise<void> {
  return deps.db.transaction(async (tx) => {
    // Callers take turns, so that only the first sees a change.
    const { announced } = await queryOne<{ announced: string[] }>(
      tx,
      'select announced from game.health for update',
    );
    const { checks } = await readHealth(tx, deps);
    const changed = checks.filter(({ name, ok }) => ok === announced.includes(name));
    if (changed.length === 0) return;

    await tx.query(
      `insert into game.alerts (text, created_at, due_at)
       select text, $2, $2 from unnest($1::text[]) as text`,
      [changed.map((check) => describe(deps, check)), new Date(deps.clock.real())],
    );
    await tx.query('update game.health set announced = $1::text[]', [
      checks.filter(({ ok }) => ok === false).map(({ name }) => name),
    ]);
  });
}
