import { Hash } from '@bananas/domain/wire/values';
import * as v from 'valibot';
import type { ChainInfo } from '../chain-info';
import type { Connection } from '../connection';
import { withOneHost } from '../fail-over';
import { ChainTime, Integer } from '../reply-values';
import { request } from '../request';

export type { BlockRef, ChainInfo } from '../chain-info';

/** Producers miss a round of 6 s now and then, but seldom five in a row. */
const MAX_HEAD_AGE_MS = 30_000;

const InfoReply = v.pipe(
  v.object({
    chain_id: Hash,
    head_block_id: Hash,
    head_block_num: Integer,
    head_block_time: ChainTime,
    last_irreversible_block_id: Hash,
    last_irreversible_block_num: Integer,
    last_irreversible_block_time: ChainTime,
    earliest_available_block_num: v.optional(Integer),
  }),
  v.transform((info): ChainInfo => ({
    chainId: info.chain_id,
    head: { id: info.head_block_id, number: info.head_block_num, time: info.head_block_time },
    final: {
      id: info.last_irreversible_block_id,
      number: info.last_irreversible_block_num,
      time: info.last_irreversible_block_time,
    },
    oldestBlock: info.earliest_available_block_num,
  })),
);

export function getInfo(chain: Connection): Promise<ChainInfo> {
  const answer = v.pipe(
    InfoReply,
    v.check(
      ({ head }) => !chain.now || chain.now() - head.time <= MAX_HEAD_AGE_MS,
      'must come from a node that keeps up with the chain',
    ),
  );
  return withOneHost(chain, async (host) => {
    const info = await request(host, { path: '/v1/chain/get_info', answer });
    host.rotation?.markCurrent(host.hosts[0]);
    host.onInfo?.(info);
    return info;
  });
}
