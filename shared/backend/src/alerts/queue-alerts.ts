import type { CheckResult } from '@bananas/domain/wire/health';
import { queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { readHealth, type Verdict } from '../health/read-health';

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

/** What `announced` holds of a failing check: its name, and each of its causes. */
function marksOf({ name, ok, causes = [] }: Verdict): string[] {
  return ok === false ? [name, ...causes.toSorted().map((cause) => `${name}:${cause}`)] : [];
}

/** Queues one alert for each check whose causes have changed, so that its last one is still true. */
export function queueAlerts(deps: Deps): Promise<void> {
  return deps.db.transaction(async (tx) => {
    // Callers take turns, so that only the first sees a change.
    const { announced } = await queryOne<{ announced: string[] }>(
      tx,
      'select announced from game.health for update',
    );
    const { checks } = await readHealth(tx, deps);
    const marks = checks.flatMap(marksOf);
    if (marks.join() === announced.join()) return;

    const changed = checks.filter((check) => {
      const told = announced.filter((mark) => mark.split(':')[0] === check.name);
      return check.ok !== null && told.join() !== marksOf(check).join();
    });
    await tx.query(
      `insert into game.alerts (text, created_at, due_at)
       select text, $2, $2 from unnest($1::text[]) as text`,
      [changed.map((check) => describe(deps, check)), new Date(deps.clock.real())],
    );
    await tx.query('update game.health set announced = $1::text[]', [marks]);
  });
}
