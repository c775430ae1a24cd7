import * as v from 'valibot';
import { defineCall } from './call';

/** The check that fails when no other can run. */
export const WORKER_CHECK = 'worker';
/** The worker rests for a minute at most. With work it runs every ten seconds, and a round may take a minute. */
export const WORKER_SILENCE_SECONDS = 120;

/** The answer of the public `health` function, with status 200 or 503. */
export const PublicHealth = v.object({
  ok: v.boolean(),
  checks: v.array(v.object({ name: v.string(), ok: v.boolean() })),
});
export type PublicHealth = v.InferOutput<typeof PublicHealth>;

/** One check as the operator sees it. `problem` may name accounts and amounts. */
export const CheckResult = v.object({
  name: v.string(),
  title: v.string(),
  /** Null until the check has had a result that counts. */
  ok: v.nullable(v.boolean()),
  /** What is wrong and what to do. Beside an `ok` that is not false, it is too new to count. */
  problem: v.nullable(v.string()),
  /** It is told to the operator, but does not fail the public `health`. */
  is_advice: v.boolean(),
});
export type CheckResult = v.InferOutput<typeof CheckResult>;

export const HEALTH_CALL = defineCall({
  name: 'health',
  method: 'GET',
  payload: v.object({}),
  answer: PublicHealth,
});
