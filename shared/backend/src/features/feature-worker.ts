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
});

/** A feature's own function for its steps and checks, which the platform's worker calls. */
export function featureWorker(feature: string, { steps = {}, checks = {} }: FeatureCode): Handler {
  const call = defineCall({
    name: workerOf(feature),
    auth: 'worker',
    payload: v.unknown(),
    answer: RoundAnswer,
  });
  const inOrder = Object.entries(steps)
    .toSorted(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0))
    .map(([file, step]) => [file.replaceAll('-', '_'), step.run.bind(step)] as const);
  return handleCall(call, async (_, given) => {
    const deps = withBudget(given);
    const errors = await runSteps(deps, Object.fromEntries(inOrder));
    await runChecks(deps, checks);
    return { errors, has_more: deps.budget.hasRunOut };
  });
}
