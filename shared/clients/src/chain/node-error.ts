import * as v from 'valibot';

/** The body of every error that nodeos answers. */
export const NodeError = v.pipe(
  v.object({
    error: v.object({
      code: v.number(),
      what: v.string(),
      details: v.optional(v.array(v.object({ message: v.string() })), []),
    }),
  }),
  v.transform(({ error }) => ({
    code: error.code,
    message: error.details[0]?.message ?? error.what,
  })),
);
export type NodeError = v.InferOutput<typeof NodeError>;
