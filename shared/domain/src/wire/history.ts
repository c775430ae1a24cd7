import * as v from 'valibot';
import { amountEntries } from './amount-twins';
import { defineCall } from './call';
import { Id, Time } from './values';

export const MAX_HISTORY_PAGE = 500;
const PAGE_RULE = `must be a whole number from 1 to ${MAX_HISTORY_PAGE}`;

export const HistoryItem = v.object({
  id: v.string(),
  /** Named by the feature, such as `withdrawal`. */
  kind: v.string(),
  title: v.string(),
  /** A `failed` item moved nothing, and a `refunded` one was paid back to the off-chain balance. */
  state: v.picklist(['pending', 'done', 'refunded', 'failed']),
  /** Whether it adds to `balance` or takes from it. */
  direction: v.picklist(['in', 'out']),
  /** 0 when no BANANAS move, as when an NFT burns. */
  ...amountEntries('amount'),
  balance: v.picklist(['off_chain', 'wallet']),
  at: Time,
  txid: v.nullable(v.string()),
  /** Its result, why it waits, or why it failed. */
  note: v.nullable(v.string()),
});
export type HistoryItem = v.InferOutput<typeof HistoryItem>;

/** How far the ledger and the orders have been read. */
const Cursor = v.record(v.string(), Id);
export type HistoryCursor = v.InferOutput<typeof Cursor>;

/** All that has moved an account's BANANAS or burned its NFTs, newest first. */
export const HISTORY_CALL = defineCall({
  name: 'history',
  auth: 'wallet',
  payload: v.object({
    /** The `next` of the page before. */
    before: v.optional(Cursor, {}),
    /** Leaves out what moved the other one. */
    balance: v.optional(HistoryItem.entries.balance),
    limit: v.optional(
      v.pipe(
        v.number(PAGE_RULE),
        v.integer(PAGE_RULE),
        v.minValue(1, PAGE_RULE),
        v.maxValue(MAX_HISTORY_PAGE, PAGE_RULE),
      ),
      50,
    ),
  }),
  answer: v.object({ items: v.array(HistoryItem), next: v.nullable(Cursor) }),
});
