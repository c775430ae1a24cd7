import { CodedError } from '@bananas/domain/errors';

import { describeIssue } from '@bananas/domain/text/describe-issue';
import * as v from 'valibot';

export type Env = Readonly<Record<string, string | undefined>>;

export function wrongSettings(problems: string): CodedError {
  return new CodedError('bad_settings', `The backend's settings are wrong: ${problems}.`);
}

/** Names every setting that is wrong, and never prints a value: some are keys. */
export function parseSettings<Entries extends v.ObjectEntries>(
  entries: Entries,
  env: Env,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const given = Object.keys(entries).map((name) => [name, env[name]?.trim() || undefined]);
  const parsed = v.safeParse(v.object(entries), Object.fromEntries(given), {
    abortPipeEarly: true,
  });
  if (parsed.success) return parsed.output;
  throw wrongSettings(parsed.issues.map((issue) => describeIssue(issue)).join('; '));
}

/** A file in `server/settings`. Call it with `deps.settings` for the values. */
export interface FeatureSettings<Values = unknown> {
  (settings: { env: Env }): Values;
  entries: v.ObjectEntries;
}

/** They are checked with the platform's when a function starts, and by `doctor` and `deploy`. */
export function defineSettings<Entries extends v.ObjectEntries>(
  entries: Entries,
): FeatureSettings<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return Object.assign(({ env }: { env: Env }) => parseSettings(entries, env), { entries });
}
