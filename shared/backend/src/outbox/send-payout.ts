import type { SendResult } from '@bananas/clients/chain/send-transaction';
import { explainPayoutRejection } from '../chain/explain-rejection';
import { requireRunning } from '../controls/controls';
import { queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { type Broadcast, sendBroadcast } from './broadcasts';
import { switchOf, type Job, noteOnJob } from './jobs';

export const UNREACHABLE = 'WAX is not answering. We keep trying.';

const REFUNDING =
  'The operator is refunding it. That takes until WAX shows that it was never paid.';

/** Why its bytes must not be sent now, if they must not. */
async function findHold({ db }: Deps, jobId: string): Promise<string | undefined> {
  const job = await queryOne<Job>(db, 'select * from game.jobs where id = $1', [jobId]);
  if (job.refund_asked) return REFUNDING;
  try {
    await requireRunning(db, switchOf(job));
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/**
 * Sends a job's transaction and notes why the job waits. With no answer, the earlier note stays.
 * Undefined when it was held back: the job is paused, or is being refunded.
 */
export async function sendPayout(
  deps: Deps,
  jobId: string,
  broadcast: Broadcast,
): Promise<SendResult | undefined> {
  const hold = await findHold(deps, jobId);
  if (hold) {
    if (!broadcast.accepted) await noteOnJob(deps.db, jobId, hold);
    return undefined;
  }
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
