import * as v from 'valibot';
import { amountEntries } from './amount-twins';
import { Time } from './values';

/** A credit to an off-chain balance, or a debit. */
export const LedgerEntry = v.object({
  id: v.string(),
  /** Named by its feature, such as `claim`. */
  kind: v.string(),
  title: v.string(),
  direction: v.picklist(['in', 'out']),
  /** Only a withdrawal is ever anything but `done`. `sent` is on chain but not yet final. */
  state: v.picklist(['pending', 'sent', 'done', 'refunded']),
  ...amountEntries('amount'),
  at: Time,
  txid: v.nullable(v.string()),
  /** Why a withdrawal is waiting or was refunded. */
  notice: v.nullable(v.string()),
});
export type LedgerEntry = v.InferOutput<typeof LedgerEntry>;

/** Newest first. */
export const LedgerAnswer = v.object({
  entries: v.array(LedgerEntry),
  next: v.nullable(v.string()),
});
