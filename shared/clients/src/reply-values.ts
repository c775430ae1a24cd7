import * as v from 'valibot';

/** Nodes and indexes write a 64-bit number as a number or as text, by its size or their version. */
export const Integer = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.regex(/^-?\d+$/))]),
  v.transform(Number),
);

/** The same, where a float could round it. */
export const Digits = v.pipe(
  v.union([v.pipe(v.string(), v.digits()), v.pipe(v.number(), v.safeInteger())]),
  v.transform(String),
);

/** The chain writes UTC without saying so. Milliseconds once parsed. */
export const ChainTime = v.pipe(
  v.string(),
  v.transform((time) => Date.parse(time.endsWith('Z') ? time : `${time}Z`)),
  v.number(),
);

export const PermissionLevel = v.object({ actor: v.string(), permission: v.string() });
export type PermissionLevel = v.InferOutput<typeof PermissionLevel>;

/** `data` is empty where the service had no ABI to decode it with. */
export const Action = v.object({
  account: v.string(),
  name: v.string(),
  authorization: v.array(PermissionLevel),
  data: v.fallback(v.record(v.string(), v.unknown()), {}),
});
export type Action = v.InferOutput<typeof Action>;

/** Reads any reply that fits `schema` as "there is no such thing". */
export function absent(schema: v.GenericSchema): v.GenericSchema<unknown, undefined> {
  return v.pipe(
    schema,
    v.transform(() => undefined),
  );
}
