import type { SendResult } from '@bananas/clients/chain/send-transaction';
import type { Deps } from '../deps/deps';
import { isPaymentWanted } from '../orders/order-states';
import { type Broadcast, LEASE_MS, sendBroadcast } from '../outbox/broadcasts';
import { sendPayout } from '../outbox/send-payout';

const BATCH = 10;
const BATCHES_PER_ROUND = 10;

/** Those that no node has answered for come first. */
async function claimDue({ db, clock }: Deps): Promise<Broadcast[]> {
  const now = clock.real();
  return db.query<Broadcast>(
    `update game.broadcasts set due_at = $2 where txid = any(array(
       select txid from game.broadcasts where state = 'live' and due_at <= $1 and expires_at > $1
       order by accepted or refusal is not null, due_at, txid
       limit ${BATCH} for update skip locked
     )) returning *`,
    [new Date(now), new Date(now + LEASE_MS)],
  );
}

async function resend(deps: Deps, broadcast: Broadcast): Promise<SendResult | undefined> {
  const { txid, job_id } = broadcast;
  if (job_id) return sendPayout(deps, job_id, broadcast);
  if (await isPaymentWanted(deps.db, txid)) return sendBroadcast(deps, broadcast);
  await deps.db.query('update game.broadcasts set due_at = expires_at where txid = $1', [txid]);
  return undefined;
}

/** Whether sending it told us something that we did not know. */
function hasChanged({ accepted, refusal }: Broadcast, result: SendResult | undefined): boolean {
  if (!result || result.status === 'accepted') return true;
  if (result.status === 'duplicate') return !accepted;
  return result.status === 'rejected' && refusal === null;
}

/**
 * Sends saved bytes again until they expire: a node may have refused, lost or never got them.
 * A fault usually affects every transaction, so a round sends one batch, and more only while that
 * changes something. Its cost then does not grow with the queue.
 */
export async function resendBroadcasts(deps: Deps): Promise<void> {
  for (let batch = 0; batch < BATCHES_PER_ROUND; batch++) {
    const due = await claimDue(deps);
    const changed = await deps.inParallel(due, async (broadcast) =>
      hasChanged(broadcast, await resend(deps, broadcast)),
    );
    if (due.length < BATCH || !changed.includes(true) || !deps.budget.allows('other')) return;
  }
}
