import { CodedError } from '@bananas/domain/errors';
import type { Hono } from 'hono';
import * as v from 'valibot';

const Refusal = v.fallback(
  v.object({ error: v.optional(v.string()), message: v.optional(v.string()) }),
  {},
);

/** The pages know only what the sandbox's public calls tell anyone. A body makes it a POST. */
export async function callSite<Answer>(
  site: Hono,
  path: string,
  answer: v.GenericSchema<unknown, Answer>,
  body?: object,
): Promise<Answer> {
  const response = await site.request(path, body && { method: 'POST', body: JSON.stringify(body) });
  const json: unknown = await response.json().catch(() => undefined);
  if (response.ok) return v.parse(answer, json);
  const { error, message } = v.parse(Refusal, json);
  throw new CodedError('refused', error ?? message ?? `HTTP ${response.status}`, {
    status: response.status,
  });
}
