import * as v from 'valibot';

/** One action for the wallet to sign. */
export const ToSign = v.object({
  account: v.string(),
  name: v.string(),
  authorization: v.array(v.object({ actor: v.string(), permission: v.string() })),
  data: v.record(v.string(), v.unknown()),
});
export type ToSign = v.InferOutput<typeof ToSign>;

export const MAX_SIGNATURES = 8;

/** A signed transaction in the chain's JSON form. The server decodes `transaction` itself. */
export const Signed = v.object(
  {
    transaction: v.record(v.string(), v.unknown(), 'must be a transaction in JSON form'),
    signatures: v.pipe(
      v.array(v.string('must be a signature'), 'must be a list of signatures'),
      v.maxLength(MAX_SIGNATURES, `must hold at most ${MAX_SIGNATURES} signatures`),
    ),
  },
  'must be an object with a transaction and its signatures',
);
export type Signed = v.InferOutput<typeof Signed>;
