import { errorMessage } from '@bananas/domain/errors';
import type { Deps } from '../deps/deps';
import type { Step } from './step';

/** Each step's error, or null. */
export type StepErrors = Record<string, string | null>;

/** Runs each step once, in order, and records how it went. One that fails does not stop the others. */
export async function runSteps(
  deps: Deps,
  steps: Readonly<Record<string, Step['run']>>,
): Promise<StepErrors> {
  const errors: StepErrors = {};
  for (const [name, run] of Object.entries(steps)) {
    try {
      await run(deps);
      errors[name] = null;
    } catch (error) {
      errors[name] = errorMessage(error);
    }
  }
  await deps.db.query(
    // A step that a release took out would otherwise show its last error for ever.
    `with gone as (delete from game.worker_steps where feature = $3 and not $1::jsonb ? name)
     insert into game.worker_steps (name, error, ran_at, feature)
     select key, value, $2, $3 from jsonb_each_text($1::jsonb)
     on conflict (feature, name) do update set error = excluded.error, ran_at = excluded.ran_at`,
    [JSON.stringify(errors), new Date(deps.clock.real()), deps.feature],
  );
  return errors;
}
