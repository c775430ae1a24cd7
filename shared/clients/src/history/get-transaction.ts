import { errorStatus } from '@bananas/domain/errors';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { absent } from '../reply-values';
import { request } from '../request';
import { PastAction } from './past-action';

export interface PastTransaction {
  block: number;
  /** Inline actions too, such as `logmint`. */
  actions: PastAction[];
}

const TransactionReply = v.union([
  absent(v.object({ executed: v.literal(false) })),
  v.pipe(
    v.object({ actions: v.array(PastAction) }),
    v.transform(({ actions }) => actions[0] && { block: actions[0].block, actions }),
  ),
]);

/**
 * A hint only. Undefined does not show that the transaction is absent, and one that is found may
 * have been dropped by a fork: only final blocks settle either.
 */
export async function getTransaction(
  history: Connection,
  txid: string,
): Promise<PastTransaction | undefined> {
  try {
    return await request(history, {
      path: '/v2/history/get_transaction',
      query: { id: txid },
      answer: TransactionReply,
    });
  } catch (error) {
    if (errorStatus(error) === 404) return undefined;
    throw error;
  }
}
