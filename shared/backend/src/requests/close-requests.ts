import { errorCode } from '@bananas/domain/errors';
import type { Receipt } from '@bananas/domain/wire/activity';
import { queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { requireNotPruned } from './prune-requests';
import { CLOSED, type StoredReceipt } from './run-once';

function closeRequest({ db, clock }: Deps, account: string, request_id: string): Promise<Receipt> {
  return db.transaction(async (tx) => {
    // A copy that is in its transaction holds this key, so the insert waits for it to end.
    const closed = await tx.query(
      `insert into game.requests (account, request_id, fingerprint, created_at)
       values ($1, $2, $3, $4) on conflict do nothing returning 1`,
      [account, request_id, CLOSED, new Date(clock.real())],
    );
    if (closed.length > 0) await requireNotPruned(tx, account, request_id);
    const { fingerprint, receipt } = await queryOne<{
      fingerprint: string;
      receipt: StoredReceipt | null;
    }>(
      tx,
      'select fingerprint, receipt from game.requests where account = $1 and request_id = $2',
      [account, request_id],
    );
    return { request_id, state: fingerprint === CLOSED ? 'never_ran' : 'done', ...receipt };
  });
}

/**
 * Says what became of requests whose answers were lost. One that has not run is closed, so that a
 * copy still on its way cannot make "nothing happened" untrue.
 */
export async function closeRequests(
  deps: Deps,
  account: string,
  requestIds: readonly string[],
): Promise<Receipt[]> {
  const receipts: Receipt[] = [];
  for (const request_id of requestIds) {
    const receipt = await closeRequest(deps, account, request_id).catch(
      (error: unknown): Receipt => {
        if (errorCode(error) !== 'request_expired') throw error;
        return { request_id, state: 'forgotten' };
      },
    );
    receipts.push(receipt);
  }
  return receipts;
}
