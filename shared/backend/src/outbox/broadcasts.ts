import {
  type PackedTransaction,
  type SendResult,
  sendTransaction,
} from '@bananas/clients/chain/send-transaction';
import { toJson } from '@bananas/domain/wire/to-json';
import { explainPayoutRejection } from '../chain/explain-rejection';
import type { SignedTransaction } from '../chain/read-signed';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';

/** How long a job or a transaction is left to the request or worker that took it up. */
export const LEASE_MS = 4000;
/** A fork may have dropped what a node accepted, so that is sent again too, but less often. */
const RESEND_ACCEPTED_MS = 15_000;
const RESEND_OTHERS_MS = 1000;

/** A row of `game.broadcasts`. */
export interface Broadcast {
  txid: string;
  job_id: string | null;
  /** The order that it pays, if it is no job's. */
  order_id: string | null;
  packed: PackedTransaction;
  expires_at: Date;
  state: 'live' | 'final' | 'absent';
  searched_block: number;
  block: number | null;
  accepted: boolean;
  refusal: string | null;
  sent_at: Date | null;
  /** When the worker may next send it. Taking it up moves this on. */
  due_at: Date;
}

/** Undefined when the txid is taken. No block up to `afterBlock` can hold it, or would count. */
export async function saveBroadcast(
  tx: Queryable,
  signed: SignedTransaction,
  purpose: { jobId?: string; orderId?: string; afterBlock: number; now: number },
): Promise<Broadcast | undefined> {
  const [saved] = await tx.query<Broadcast>(
    `insert into game.broadcasts (txid, packed, expires_at, job_id, order_id, searched_block, due_at)
     values ($1, $2, $3, $4, $5, $6, $7) on conflict (txid) do nothing returning *`,
    [
      signed.txid,
      toJson(signed.packed),
      new Date(signed.expiresAt),
      purpose.jobId ?? null,
      purpose.orderId ?? null,
      purpose.afterBlock,
      new Date(purpose.now + LEASE_MS),
    ],
  );
  return saved;
}

async function noteSending(deps: Deps, broadcast: Broadcast, result: SendResult): Promise<void> {
  const now = deps.clock.real();
  const isTaken = result.status === 'accepted' || result.status === 'duplicate';
  const dueAt = now + (isTaken ? RESEND_ACCEPTED_MS : RESEND_OTHERS_MS);
  const note = (changes: string, ...values: unknown[]): Promise<unknown> =>
    deps.db.query(
      `update game.broadcasts set sent_at = $2, due_at = $3 ${changes}
       where txid = $1 and state = 'live'`,
      [broadcast.txid, new Date(now), new Date(dueAt), ...values],
    );

  if (result.status === 'accepted') {
    const changes = ', accepted = true, refusal = null, block = $4, minted_id = $5';
    await note(changes, result.block, result.mintedAssetIds[0] ?? null);
  } else if (result.status === 'duplicate') {
    await note(', accepted = true, refusal = null');
  } else if (result.status === 'rejected' && result.kind !== 'expired') {
    await note(', accepted = false, refusal = $4', explainPayoutRejection(result));
  } else {
    await note('');
  }
}

/** Sends the saved bytes and notes what the node said. Only final blocks decide what happened. */
export async function sendBroadcast(deps: Deps, broadcast: Broadcast): Promise<SendResult> {
  const result = await sendTransaction(deps.chain, broadcast.packed);
  await noteSending(deps, broadcast, result);
  return result;
}

/**
 * For the call that has just saved a collector's transaction. `rejected` can be told to them: we have
 * sent it no other time, and will not. If the call was slow and the worker has taken the transaction
 * up, the worker's sending may land, so a refusal is only `unknown`.
 */
export async function sendFirstTime(deps: Deps, broadcast: Broadcast): Promise<SendResult> {
  const result = await sendTransaction(deps.chain, broadcast.packed);
  if (result.status !== 'rejected') {
    await noteSending(deps, broadcast, result);
    return result;
  }
  const stopped = await deps.db.query(
    `update game.broadcasts set sent_at = $3, due_at = expires_at, refusal = $4
     where txid = $1 and state = 'live' and due_at = $2 returning 1`,
    [broadcast.txid, broadcast.due_at, new Date(deps.clock.real()), result.message],
  );
  return stopped.length > 0 ? result : { status: 'unknown', message: result.message };
}

/** True for the one caller that closes it, who then applies the outcome in the same transaction. */
export async function closeBroadcast(
  tx: Queryable,
  txid: string,
  block?: number,
): Promise<boolean> {
  const closed = await tx.query(
    `update game.broadcasts
     set state = case when $2::bigint is null then 'absent' else 'final' end,
       accepted = $2 is not null, block = $2
     where txid = $1 and state = 'live' returning 1`,
    [txid, block ?? null],
  );
  return closed.length > 0;
}
