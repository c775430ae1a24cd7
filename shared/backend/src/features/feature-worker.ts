import { defineCall } from '@bananas/domain/wire/call';
import * as v from 'valibot';
import { withBudget } from '../deps/with-budget';
import { runChecks } from '../health/run-checks';
import { handleCall, type Handler } from '../http/handle-call';
import { runSteps } from './run-steps';
import { type FeatureCode, workerOf } from './server-code';

export const RoundAnswer = v.object({
  errors: v.record(v.string(), v.nullable(v.string())),
  /** Its CPU budget left work undone. */
  has_more: v.boolean(),
  /** A step has work that should not wait for a whole rest. */
  has_work: v.optional(v.boolean(), false),
});

/** A feature's own function for its steps and checks, which the platform's worker calls. */
export function featureWorker(feature: string, { steps = {}, checks = {} }: FeatureCode): Handler {
  const call = defineCall({
    name: workerOf(feature),
    auth: 'worker',
    payload: v.unknown(),
    answer: RoundAnswer,
  });
  const inOrder = Object.entries(steps).toSorted(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0));
  return handleCall(call, async (_, given) => {
    const deps = withBudget(given);
    let hasWork = false;
    const runs = inOrder.map(([file, step]) => {
      async function run(): Promise<void> {
        await step.run(deps);
        hasWork ||= (await step.hasWork?.(deps)) ?? false;
      }
      return [file.replaceAll('-', '_'), run] as const;
    });
    const errors = await runSteps(deps, Object.fromEntries(runs));
    await runChecks(deps, checks);
    return { errors, has_more: deps.budget.hasRunOut, has_work: hasWork };
  });
}
