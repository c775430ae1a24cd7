import { Hash } from '@bananas/domain/wire/values';
import * as v from 'valibot';
import type { BlockRef } from '../chain/get-info';
import type { Connection } from '../connection';
import { ChainTime, Integer } from '../reply-values';
import { request } from '../request';

// The reply lists transactions too, but cuts the list short without saying so.
const BlockReply = v.pipe(
  v.object({ id: Hash, number: Integer, timestamp: ChainTime, status: v.literal('irreversible') }),
  v.transform(({ id, number, timestamp }): BlockRef => ({ id, number, time: timestamp })),
);

/** The id and time of a final block that a history host has indexed, however old. */
export function getBlockRef(history: Connection, number: number): Promise<BlockRef> {
  const body = { block_num: number };
  return request(history, { path: '/v1/trace_api/get_block', body, answer: BlockReply });
}
