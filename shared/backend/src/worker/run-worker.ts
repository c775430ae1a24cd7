import { errorMessage } from '@bananas/domain/errors';
import { sendAlerts } from '../alerts/send-alerts';
import type { Deps } from '../deps';
import { runChecks } from '../health/run-checks';
import { withBudget } from './budget';

/** Runs every step once, and gives each one's error or null. Rounds may overlap. */
export async function runWorker(given: Deps): Promise<Record<string, string | null>> {
  const deps = withBudget(given);
  const errors: Record<string, string | null> = {};
  const steps = Object.entries(deps.parts.steps).toSorted(([, a], [, b]) => a.order - b.order);
  for (const [file, step] of steps) {
    errors[file.replaceAll('-', '_')] = await step.run(deps).then(() => null, errorMessage);
  }
  await deps.db.query(
    // A step that a release took out would otherwise show its last error for ever.
    `with gone as (delete from game.worker_steps where not $1::jsonb ? name)
     insert into game.worker_steps (name, error, ran_at)
     select key, value, $2 from jsonb_each_text($1::jsonb)
     on conflict (name) do update set error = excluded.error, ran_at = excluded.ran_at`,
    [JSON.stringify(errors), new Date(deps.clock.real())],
  );
  // These judge the round, so they come after its record.
  await runChecks(deps);
  await sendAlerts(deps);
  return errors;
}
