import * as v from 'valibot';
import type { Deps } from '../deps/deps';
import { RoundAnswer } from '../features/feature-worker';
import { workerOf } from '../features/server-code';
import { nextMultiple } from './schedule';

type Answer = v.InferOutput<typeof RoundAnswer>;
type Round = Omit<Answer, 'has_work'>;

/** Longer than a call is waited for, so that a feature that hangs is not called by every round. */
const LEASE_MS = 30_000;
/** How often a feature is called while it has work, or fails. */
const BUSY_SECONDS = 20;

/** A failure is in words that hold no address and none of the feature's own text. */
async function callFeature({ fetch, settings }: Deps, feature: string): Promise<Answer | string> {
  const name = workerOf(feature);
  const signal = AbortSignal.timeout(settings.FEATURE_TIMEOUT_SECONDS * 1000);
  try {
    const response = await fetch(`${settings.SUPABASE_URL}/functions/v1/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${settings.WORKER_SECRET}` },

      signal,
    });
    const text = await response.text();
    if (response.ok) return v.parse(RoundAnswer, JSON.parse(text));
    return response.status === 404
      ? `The function ${name} is not deployed.`
      : `The function ${name} answers HTTP ${response.status}. Read its log.`;
  } catch {
    return signal.aborted
      ? `The function ${name} did not answer within ${settings.FEATURE_TIMEOUT_SECONDS} s.`
      : `The function ${name} cannot be reached.`;
  }
}

async function runFeature(deps: Deps, feature: string, startedAt: number): Promise<Round> {
  const answer = await callFeature(deps, feature);
  const round =
    typeof answer === 'string'
      ? { errors: { [feature]: answer }, has_more: false, has_work: true }
      : answer;
  const isBusy = round.has_work || Object.values(round.errors).some((error) => error !== null);
  const seconds = Math.min(deps.settings.FEATURE_ROUND_SECONDS, isBusy ? BUSY_SECONDS : Infinity);
  await deps.db.query(
    'update game.features set due_at = $2, error = $3, called_at = $4 where name = $1',
    [
      feature,
      nextMultiple(round.has_more ? 0 : seconds, startedAt),
      typeof answer === 'string' ? answer : null,
      new Date(deps.clock.real()),
    ],
  );
  return round;
}

/** Has each feature that is due run its steps and checks, all side by side. */
export async function callFeatures(deps: Deps): Promise<Round> {
  const now = deps.clock.real();
  const due = await deps.db.query<{ name: string }>(
    'update game.features set due_at = $2 where has_worker and due_at <= $1 returning name',
    [new Date(now), new Date(now + LEASE_MS)],
  );
  const rounds = await Promise.all(due.map(({ name }) => runFeature(deps, name, now)));
  return {
    errors: Object.assign({}, ...rounds.map(({ errors }) => errors)),
    has_more: rounds.some(({ has_more }) => has_more),
  };
}
