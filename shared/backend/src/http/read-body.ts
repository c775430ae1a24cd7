import { describeIssue } from '@bananas/domain/text/describe-issue';
import * as v from 'valibot';
import { Refusal } from './refusal';

export const MAX_BODY_BYTES = 256 * 1024;

/** Postgres can store neither a NUL nor half of a surrogate pair. */
function storable(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/[\0\p{Surrogate}]/gu, '\uFFFD') : value;
}

export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new Refusal(400, 'bad_request', `${describeIssue(parsed.issues[0], 'The body')}.`);
}

export function requireMethod(request: Request, ...methods: string[]): void {
  if (methods.includes(request.method)) return;
  throw new Refusal(405, 'method_not_allowed', `Call this function with ${methods.join(' or ')}.`);
}

/** The JSON body of a POST, whatever its content type says: a beacon cannot choose one. */
export async function readBody<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  requireMethod(request, 'POST');
  const text = await request.text();
  let body: unknown;
  try {
    body = JSON.parse(text, storable);
  } catch {
    throw new Refusal(400, 'bad_json', 'The body is not valid JSON.');
  }
  return parseInput(schema, body);
}
