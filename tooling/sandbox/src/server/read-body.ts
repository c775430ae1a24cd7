import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import type { Context } from 'hono';
import * as v from 'valibot';

/** A call's JSON body, checked. No body at all counts as `{}`. */
export async function readBody<Schema extends v.GenericSchema>(
  c: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const Body = v.pipe(v.string(), v.parseJson(undefined, 'must be JSON'), schema);
  const parsed = v.safeParse(Body, (await c.req.text()) || '{}');
  if (parsed.success) return parsed.output;
  const problem = describeIssue(parsed.issues[0], 'The body');
  throw new CodedError('invalid_request', problem, { status: 400 });
}
