import type { SendResult } from '@bananas/clients/chain/send-transaction';
import { explainPayoutRejection } from '../chain/explain-rejection';
import type { Deps } from '../deps';
import { type Broadcast, sendBroadcast } from './broadcasts';
import { noteOnJob } from './jobs';

export const UNREACHABLE = 'WAX is not answering. We keep trying.';

/** Sends a job's transaction and notes why the job waits. With no answer, the earlier note stays. */
export async function sendPayout(
  deps: Deps,
  jobId: string,
  broadcast: Broadcast,
): Promise<SendResult> {
  const result = await sendBroadcast(deps, broadcast);
  if (result.status === 'accepted' || result.status === 'duplicate') {
    await noteOnJob(deps.db, jobId, null);
  } else if (result.status === 'rejected' && result.kind !== 'expired') {
    await noteOnJob(deps.db, jobId, `${explainPayoutRejection(result)} We keep trying.`);
  } else if (!broadcast.accepted && !broadcast.refusal) {
    await noteOnJob(deps.db, jobId, UNREACHABLE);
  }
  return result;
}
