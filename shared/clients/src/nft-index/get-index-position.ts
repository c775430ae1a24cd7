import * as v from 'valibot';
import type { Connection } from '../connection';
import { Integer } from '../reply-values';
import { request } from '../request';

export interface IndexPosition {
  /** The last block that the host has indexed. */
  indexed: number;
  /** The head block of the host's own node, if that answers. */
  head: number | undefined;
}

const HealthReply = v.pipe(
  v.object({
    data: v.object({
      postgres: v.object({
        readers: v.pipe(v.array(v.object({ block_num: Integer })), v.nonEmpty()),
      }),
      chain: v.fallback(v.optional(v.object({ head_block: Integer })), undefined),
    }),
  }),
  v.transform(({ data }): IndexPosition => ({
    indexed: Math.min(...data.postgres.readers.map((each) => each.block_num)),
    head: data.chain?.head_block,
  })),
);

export function getIndexPosition(index: Connection): Promise<IndexPosition> {
  return request(index, { path: '/health', answer: HealthReply });
}
