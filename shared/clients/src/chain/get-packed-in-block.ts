import * as v from 'valibot';
import type { Connection } from '../connection';
import { ChainTime } from '../reply-values';
import { request } from '../request';

const Packed = v.object({
  id: v.string(),
  compression: v.pipe(
    v.picklist(['none', 'zlib', 0, 1]),
    v.transform((kind) => (kind === 'zlib' || kind === 1 ? 1 : 0)),
  ),
  packed_trx: v.string(),
});

const BlockReply = v.object({
  timestamp: ChainTime,
  // A deferred transaction appears as its id alone.
  transactions: v.array(v.object({ trx: v.union([v.string(), Packed]) })),
});

/** A block's time, and the bytes that it holds under this id. Hash them before trusting them. */
export async function getPackedInBlock(
  chain: Connection,
  number: number,
  txid: string,
): Promise<{ time: number; packed: v.InferOutput<typeof Packed> | undefined }> {
  const body = { block_num_or_id: number };
  const block = await request(chain, { path: '/v1/chain/get_block', body, answer: BlockReply });
  const whole = block.transactions.flatMap(({ trx }) => (typeof trx === 'string' ? [] : trx));
  return { time: block.timestamp, packed: whole.find(({ id }) => id === txid) };
}
