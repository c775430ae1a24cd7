import { describeIssue } from '@bananas/domain/text/describe-issue';
import * as v from 'valibot';
import { Refusal } from '../errors/refusal';

export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  // 400 bad_request: A value is wrong. The sentence names the field and the cause.
  throw new Refusal(400, 'bad_request', `${describeIssue(parsed.issues[0], 'The body')}.`);
}
