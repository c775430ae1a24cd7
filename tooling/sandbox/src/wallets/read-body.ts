import { describeIssue } from '@bananas/domain/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import type { Context } from 'hono';
import * as v from 'valibot';

export async function readBody<Schema extends v.GenericSchema>(
  c: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const parsed = v.safeParse(schema, await c.req.json().catch(() => ({})));
  if (parsed.success) return parsed.output;
  throw new CodedError('bad_request', describeIssue(parsed.issues[0], 'The body'), { status: 400 });
}
