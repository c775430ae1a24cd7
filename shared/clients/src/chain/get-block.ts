import { Hash } from '@bananas/domain/wire/values';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { ChainTime, Integer } from '../reply-values';
import { request } from '../request';
import type { BlockRef } from './get-info';
import { NodeError } from './node-error';

const UNKNOWN_BLOCK = 3_100_002;

export interface Block extends BlockRef {
  /** Of the transactions that took effect. */
  transactionIds: string[];
}

const Receipt = v.object({
  status: v.string(),
  // A deferred transaction appears as its id alone.
  trx: v.union([Hash, v.object({ id: Hash })]),
});

const BlockReply = v.pipe(
  v.object({ id: Hash, block_num: Integer, timestamp: ChainTime, transactions: v.array(Receipt) }),
  v.transform((block): Block => ({
    id: block.id,
    number: block.block_num,
    time: block.timestamp,
    transactionIds: block.transactions
      .filter(({ status }) => status === 'executed')
      .map(({ trx }) => (typeof trx === 'string' ? trx : trx.id)),
  })),
);

/** Whether `getBlock` failed because the node says that it does not have the block. */
export function isUnknownBlock(error: unknown): boolean {
  const said = v.safeParse(NodeError, error instanceof Error ? error.cause : undefined);
  return said.success && said.output.code === UNKNOWN_BLOCK;
}

/** A host that is behind, or keeps only recent blocks, fails and the next is asked. */
export function getBlock(chain: Connection, number: number): Promise<Block> {
  return request(chain, {
    path: '/v1/chain/get_block',
    body: { block_num_or_id: number },
    answer: BlockReply,
  });
}
