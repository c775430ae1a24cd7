import { errorStatus } from '@bananas/domain/errors';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { request } from '../request';
import { fromCurrentIndexer } from './coverage';
import { PastAction } from './past-action';

export interface PastTransaction {
  block: number;
  /** Inline actions too, such as `logmint`. */
  actions: PastAction[];
}

const TransactionReply = v.union([
  v.pipe(
    v.object({ executed: v.literal(false) }),
    v.transform(() => ({ actions: [] })),
  ),
  v.object({ actions: v.array(PastAction) }),
]);

/** Empty when the host says that it has no such transaction. A 404 says nothing, and fails. */
export async function getActionsOf(history: Connection, txid: string): Promise<PastAction[]> {
  const answer = v.intersect([TransactionReply, fromCurrentIndexer(history)]);
  const call = { path: '/v2/history/get_transaction', query: { id: txid }, answer };
  return (await request(history, call)).actions;
}

/**
 * A hint only. Undefined does not show that the transaction is absent, and one that is found may
 * have been dropped by a fork.
 */
export async function getTransaction(
  history: Connection,
  txid: string,
): Promise<PastTransaction | undefined> {
  try {
    const actions = await getActionsOf(history, txid);
    return actions[0] && { block: actions[0].block, actions };
  } catch (error) {
    if (errorStatus(error) === 404) return undefined;
    throw error;
  }
}
