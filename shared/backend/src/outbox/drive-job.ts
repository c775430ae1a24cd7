import { explainPayoutRejection } from '../chain/explain-rejection';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';
import { isUpstreamFault } from '../http/serve';
import {
  type Broadcast,
  closeBroadcast,
  isDueForSending,
  LEASE_MS,
  sendBroadcast,
} from './broadcasts';
import { requirePayoutsKnown } from './check-payouts';
import { finishJob, type Job, lockIdleJob, noteOnJob } from './jobs';
import { searchBlocks } from './search-blocks';
import { signJob } from './sign-job';

const MAX_WITHDRAWAL_SIGNINGS = 3;
const UNREACHABLE = 'WAX is not answering. We keep trying.';

async function send(deps: Deps, job: Job, broadcast: Broadcast): Promise<void> {
  const result = await sendBroadcast(deps, broadcast);
  let notice: string | null = null;
  if (result.status === 'unknown') notice = UNREACHABLE;
  if (result.status === 'rejected') notice = `${explainPayoutRejection(result)} We keep trying.`;
  await noteOnJob(deps.db, job.id, notice);
}

/** A mint is signed again until it lands: only the operator gives up on a paid order. */
function reasonToRefund(job: Job, last: Broadcast | undefined): string | undefined {
  if (job.refund_asked) return 'The operator refunded it to your off-chain balance.';
  if (job.kind === 'mint') return undefined;
  if (last?.refusal) return `${last.refusal} The amount is back in your balance.`;
  if (job.signings < MAX_WITHDRAWAL_SIGNINGS) return undefined;
  return 'It never reached a block, so it is back in your balance.';
}

async function advance(deps: Deps, job: Job): Promise<void> {
  const [last] = await deps.db.query<Broadcast>(
    `select * from game.broadcasts where job_id = $1 order by state = 'absent', expires_at desc`,
    [job.id],
  );

  if (last?.state === 'live') {
    const fate = await searchBlocks(deps, last);
    if (fate.state === 'live') {
      if (isDueForSending(last, deps.clock.real())) await send(deps, job, last);
      return;
    }
    await deps.db.transaction(async (tx) => {
      const closed = await closeBroadcast(tx, last.txid, fate.block?.number);
      if (closed && fate.state === 'final') await finishJob(tx, deps, job, 'done');
    });
    if (fate.state === 'final') return;
  }

  // A database that is older than the chain must neither pay nor refund what was already paid.
  await requirePayoutsKnown(deps, job.kind);
  const reason = reasonToRefund(job, last);
  if (reason) {
    await deps.db.transaction(async (tx) => {
      if (await lockIdleJob(tx, job)) await finishJob(tx, deps, job, 'refunded', reason);
    });
    return;
  }
  const broadcast = await signJob(deps, job);
  if (broadcast) await send(deps, job, broadcast);
}

/**
 * Takes a job as far as it can go now. The lease only saves work: every step is safe when two
 * callers take it at once, or when the process dies between any two statements.
 */
export async function driveJob(deps: Deps, id: string): Promise<void> {
  const now = deps.clock.real();
  const [job] = await deps.db.query<Job>(
    `update game.jobs set due_at = $3 where id = $1 and state = 'pending' and due_at <= $2 returning *`,
    [id, new Date(now), new Date(now + LEASE_MS)],
  );
  if (!job) return;
  try {
    await advance(deps, job);
  } catch (error) {
    if (!(error instanceof Refusal) && !isUpstreamFault(error)) throw error;
    await noteOnJob(deps.db, id, error instanceof Refusal ? error.message : UNREACHABLE);
  }
}

/** Drives a job at once, whatever its lease. */
export async function retryJob(deps: Deps, id: string): Promise<void> {
  await deps.db.query(`update game.jobs set due_at = 'epoch' where id = $1`, [id]);
  await driveJob(deps, id);
}
