import type * as v from 'valibot';

/** A JSON reply whose body the type checker holds to the schema that callers parse it with. */
export function answer<Schema extends v.GenericSchema>(
  _schema: Schema,
  body: v.InferInput<Schema>,
  status = 200,
): Response {
  return Response.json(body, { status });
}
