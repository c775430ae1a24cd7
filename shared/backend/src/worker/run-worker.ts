import { errorMessage } from '@bananas/domain/errors';
import { sendAlerts } from '../alerts/send-alerts';
import type { Deps } from '../deps';
import { runChecks } from '../health/run-checks';
import { spendAllowance } from '../http/rate-limit';
import { hasJobToSign } from '../outbox/drive-job';
import { withBudget } from './budget';

/** Beyond those of the schedule. Work that can never end must not call the worker without pause. */
const EXTRA_ROUNDS_PER_MINUTE = 30;

export interface Round {
  /** Each step's error, or null. */
  errors: Record<string, string | null>;
  /** The budget left work undone, so the next round should begin at once. */
  isAnotherDue: boolean;
}

function mayGoAgain(deps: Deps): Promise<boolean> {
  return spendAllowance(deps, 'extra rounds', EXTRA_ROUNDS_PER_MINUTE).then(
    () => true,
    () => false,
  );
}

/** Runs every step once. Rounds may overlap. */
export async function runRound(given: Deps): Promise<Round> {
  const deps = withBudget(given);
  if (await hasJobToSign(deps)) deps.budget.expectSigning();
  const errors: Round['errors'] = {};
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
  return { errors, isAnotherDue: deps.budget.hasRunOut && (await mayGoAgain(deps)) };
}
