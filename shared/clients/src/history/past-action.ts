import { Hash } from '@bananas/domain/wire/values';
import * as v from 'valibot';
import { Action, ChainTime, Digits, Integer } from '../reply-values';

export interface PastAction extends Action {
  txid: string;
  block: number;
  /** Older releases do not say. */
  blockId?: string | undefined;
  /** In milliseconds. */
  time: number;
  /** Its place among all actions of the chain. */
  sequence: string;
}

export const PastAction = v.pipe(
  v.object({
    trx_id: Hash,
    block_num: Integer,
    block_id: v.optional(Hash),
    '@timestamp': ChainTime,
    global_sequence: Digits,
    act: Action,
  }),
  v.transform((row): PastAction => ({
    txid: row.trx_id,
    block: row.block_num,
    blockId: row.block_id,
    time: row['@timestamp'],
    sequence: row.global_sequence,
    ...row.act,
  })),
);
