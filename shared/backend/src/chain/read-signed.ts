import type { PackedTransaction } from '@bananas/clients/chain/send-transaction';
import type { DecodedAction } from '@bananas/domain/wire/added-actions';
import { type Signed, ToSign } from '@bananas/domain/wire/signing';
import { Serializer, Signature, Transaction } from '@wharfkit/antelope';
import { Refusal } from '../errors/refusal';
import { parseInput } from '../input/parse-input';
import { decodeAction, encodeAction } from './actions';
import * as v from 'valibot';

/** The chain's `max_transaction_lifetime`. One that expires later could be kept, and sent at any time. */
export const MAX_LIFETIME_MS = 3_600_000;

const MAX_ACTIONS = 16;
const Whole = v.union([v.number(), v.string()]);
const Nothing = v.optional(v.array(v.never('must be absent')), []);

const TransactionJson = v.object({
  expiration: v.string(),
  ref_block_num: Whole,
  ref_block_prefix: Whole,
  max_net_usage_words: v.optional(Whole, 0),
  max_cpu_usage_ms: v.optional(Whole, 0),
  // A delayed transaction can be cancelled after a block has taken it.
  delay_sec: v.optional(v.picklist([0, '0'], 'must be 0'), 0),
  context_free_actions: Nothing,
  transaction_extensions: Nothing,
  actions: v.pipe(
    v.array(v.object({ ...ToSign.entries, data: v.union([v.string(), ToSign.entries.data]) })),
    v.maxLength(MAX_ACTIONS, `must hold at most ${MAX_ACTIONS} actions`),
  ),
});
const Wrapped = v.object({ signed: v.object({ transaction: TransactionJson }) });

export interface SignedTransaction {
  txid: string;
  expiresAt: number;
  packed: PackedTransaction;
  transaction: Transaction;
  signatures: Signature[];
  actions: DecodedAction[];
}

export function packSigned(transaction: Transaction, signatures: Signature[]): SignedTransaction {
  return {
    txid: String(transaction.id),
    expiresAt: transaction.expiration.toMilliseconds(),
    packed: {
      signatures: signatures.map(String),
      packedTrx: Serializer.encode({ object: transaction }).hexString,
    },
    transaction,
    signatures,
    actions: transaction.actions.map(decodeAction),
  };
}

/** Reads what a wallet returned. All checks then look at the same bytes that would be broadcast. */
export function readSigned(signed: Signed): SignedTransaction {
  const json = parseInput(Wrapped, { signed }).signed.transaction;
  try {
    const actions = json.actions.map(({ data, ...action }) =>
      typeof data === 'string' ? { ...action, data } : encodeAction({ ...action, data }),
    );
    const signatures = signed.signatures.map((signature) => Signature.from(signature));
    return packSigned(Transaction.from({ ...json, actions }), signatures);
  } catch {
    throw new Refusal(400, 'bad_transaction', 'signed is not a well-formed signed transaction.');
  }
}
