import {
  type PackedTransaction,
  type SendResult,
  sendTransaction,
} from '@bananas/clients/chain/send-transaction';
import { explainPayoutRejection } from '../chain/explain-rejection';
import type { SignedTransaction } from '../chain/read-signed';
import { type Queryable, toJson } from '../database/database';
import type { Deps } from '../deps';

/** How soon the same job or payment is looked at again, by whichever request or worker comes. */
export const LEASE_MS = 1000;
/** A fork may have dropped what a node accepted, so that is sent again too, but less often. */
const RESEND_ACCEPTED_MS = 15_000;

/** A row of `game.broadcasts`. */
export interface Broadcast {
  txid: string;
  job_id: string | null;
  order_id: string | null;
  packed: PackedTransaction;
  expires_at: Date;
  state: 'live' | 'final' | 'absent';
  searched_block: number;
  block: number | null;
  accepted: boolean;
  refusal: string | null;
  asset_id: string | null;
  sent_at: Date | null;
}

/** Undefined when the txid is taken. `afterBlock` is a final block from before it could count. */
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

export function isDueForSending(
  { accepted, sent_at, expires_at }: Broadcast,
  now: number,
): boolean {
  if (!sent_at) return true;
  return now < expires_at.getTime() && (!accepted || now - sent_at.getTime() >= RESEND_ACCEPTED_MS);
}

/** Sends the saved bytes and notes what the node said. Only final blocks decide what happened. */
export async function sendBroadcast(deps: Deps, broadcast: Broadcast): Promise<SendResult> {
  const result = await sendTransaction(deps.chain, broadcast.packed);
  const note = (changes: string, ...values: unknown[]): Promise<unknown> =>
    deps.db.query(
      `update game.broadcasts set sent_at = $2 ${changes} where txid = $1 and state = 'live'`,
      [broadcast.txid, new Date(deps.clock.real()), ...values],
    );

  if (result.status === 'accepted') {
    const assetId = result.mintedAssetIds[0] ?? null;
    await note(
      ', accepted = true, refusal = null, block = $3, asset_id = $4',
      result.block,
      assetId,
    );
  } else if (result.status === 'duplicate') {
    await note(', accepted = true, refusal = null');
  } else if (result.status === 'rejected' && result.kind !== 'expired') {
    await note(', accepted = false, refusal = $3', explainPayoutRejection(result));
  } else {
    await note('');
  }
  return result;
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
       accepted = $2 is not null, block = $2,
       -- A mint that a fork moved to another block may have got another id.
       asset_id = case when block = $2 then asset_id end
     where txid = $1 and state = 'live' returning 1`,
    [txid, block ?? null],
  );
  return closed.length > 0;
}
