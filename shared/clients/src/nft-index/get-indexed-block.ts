import * as v from 'valibot';
import type { Connection } from '../connection';
import { Integer } from '../reply-values';
import { request } from '../request';

// `data.chain.head_block` is the head of the host's node, not how far the host has indexed.
const HealthReply = v.pipe(
  v.object({
    data: v.object({
      postgres: v.object({
        readers: v.pipe(v.array(v.object({ block_num: Integer })), v.nonEmpty()),
      }),
    }),
  }),
  v.transform(({ data }) => Math.min(...data.postgres.readers.map((each) => each.block_num))),
);

/** The last block that the host has indexed. */
export function getIndexedBlock(index: Connection): Promise<number> {
  return request(index, { path: '/health', answer: HealthReply });
}
