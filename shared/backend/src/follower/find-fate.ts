import type { Block } from '@bananas/clients/chain/get-block';
import type { BlockRef } from '@bananas/clients/chain/get-info';
import { BLOCK_MS, LANDING_BLOCKS } from '@bananas/clients/chain/block-time';
import type { Broadcast } from '../outbox/broadcasts';

const BLOCKS_AHEAD = 30;

export type PendingTransaction = Pick<
  Broadcast,
  'txid' | 'expires_at' | 'searched_block' | 'block'
>;

export type Verdict = { state: 'final'; block: BlockRef } | { state: 'absent'; block?: never };

export type Fate =
  | Verdict
  /** No block up to `searched` holds it, and `needs` are the final blocks to read next. */
  | { state: 'live'; searched: number; needs: number[] };

interface Blocks {
  get(number: number): Block | undefined;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(last - first + 1, 0) }, (_, step) => first + step);
}

/** Nearly always it is where the node said, so those few blocks come first. Undefined if not. */
function lookWhereLikely(
  sought: PendingTransaction,
  blocks: Blocks,
  final: BlockRef,
): Fate | undefined {
  const { txid, block: expected, searched_block: searched, expires_at } = sought;
  if (expected === null) return undefined;
  const last = expected + LANDING_BLOCKS;
  const likely = range(Math.max(expected, searched + 1), Math.min(last, final.number));
  for (const number of likely) {
    const block = blocks.get(number);
    if (block?.transactionIds.includes(txid)) return { state: 'final', block };
  }
  const needs = likely.filter((number) => !blocks.get(number));
  const isTooEarly = last > final.number && final.time <= expires_at.getTime();
  return needs.length > 0 || isTooEarly ? { state: 'live', searched, needs } : undefined;
}

function searchInOrder(sought: PendingTransaction, blocks: Blocks, final: BlockRef): Fate {
  const expiry = sought.expires_at.getTime();
  let searched = sought.searched_block;
  for (let block = blocks.get(searched + 1); block; block = blocks.get(++searched + 1)) {
    if (block.transactionIds.includes(sought.txid)) return { state: 'final', block };
    if (block.time > expiry) return { state: 'absent' };
  }
  const msToExpiry = expiry - (blocks.get(searched)?.time ?? -Infinity);
  const ahead = Math.min(Math.max(Math.floor(msToExpiry / BLOCK_MS), 0) + 1, BLOCKS_AHEAD);
  const next = range(searched + 1, Math.min(searched + ahead, final.number));
  return { state: 'live', searched, needs: next.filter((number) => !blocks.get(number)) };
}

/**
 * What these final blocks say of a transaction. It is absent only when every block that could hold
 * it is among them, with no gap.
 */
export function findFate(sought: PendingTransaction, blocks: Blocks, final: BlockRef): Fate {
  return lookWhereLikely(sought, blocks, final) ?? searchInOrder(sought, blocks, final);
}
