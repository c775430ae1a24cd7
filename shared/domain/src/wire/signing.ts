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
/** A passkey's, the longest kind, has about 400 characters. Decoding time grows with the square. */
const MAX_SIGNATURE_LENGTH = 2048;

const Signature = v.pipe(
  v.string('must be a signature'),
  v.maxLength(MAX_SIGNATURE_LENGTH, `must have at most ${MAX_SIGNATURE_LENGTH} characters`),
);

/** A signed transaction in the chain's JSON form. The server decodes `transaction` itself. */
export const Signed = v.object(
  {
    transaction: v.record(v.string(), v.unknown(), 'must be a transaction in JSON form'),
    signatures: v.pipe(
      v.array(Signature, 'must be a list of signatures'),
      v.maxLength(MAX_SIGNATURES, `must hold at most ${MAX_SIGNATURES} signatures`),
    ),
  },
  'must be an object with a transaction and its signatures',
);
export type Signed = v.InferOutput<typeof Signed>;
