import * as v from 'valibot';
import { PositiveAmount } from './positive-amount';
import { AccountName } from './values';

export const MAX_REASON = 200;

function line(most: number): v.GenericSchema<string> {
  return v.pipe(
    v.string('must be text'),
    v.transform((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
    v.nonEmpty('must not be empty'),
    v.maxLength(most, `must have at most ${most} characters`),
  );
}

/** BANANAS that the operator gives to one collector. */
export const Grant = v.object({
  /** Any name for it. A second grant with the same one credits nothing. */
  id: line(100),
  account: AccountName,
  amount: PositiveAmount,
  /** The collector reads it in their history. */
  reason: line(MAX_REASON),
});
export type Grant = v.InferOutput<typeof Grant>;
