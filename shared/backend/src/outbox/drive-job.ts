import { isUpstreamFault } from '@bananas/clients/upstream-fault';
import { requireRunning } from '../controls/controls';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { type Broadcast, LEASE_MS } from './broadcasts';
import { requirePayoutsKnown } from './check-payouts';
import { finishJob, type Job, lockIdleJob, switchOf } from './jobs';
import { sendPayout, UNREACHABLE } from './send-payout';
import { signJob } from './sign-job';

const MAX_WITHDRAWAL_SIGNINGS = 3;
/** The round's budget usually stops it sooner. */
const JOBS_PER_ROUND = 60;
const LONGEST_PAUSE_MS = 60_000;
const DUE_JOBS = `select id from game.jobs where state = 'pending' and due_at <= $1
  and not exists (select from game.broadcasts where job_id = jobs.id and state = 'live')`;

/** A mint or a burn is signed again until it lands: only the operator gives up on a paid order. */
function reasonToRefund(job: Job, last: Broadcast | undefined): string | undefined {
  if (job.refund_asked) return 'The operator refunded it to your off-chain balance.';
  if (job.kind !== 'withdrawal') return undefined;
  if (last?.refusal) return `${last.refusal} The amount is back in your balance.`;
  if (job.signings < MAX_WITHDRAWAL_SIGNINGS) return undefined;
  return 'It never reached a block, so it is back in your balance.';
}

async function signOrRefund(deps: Deps, job: Job): Promise<void> {
  const [last] = await deps.db.query<Broadcast>(
    `select * from game.broadcasts where job_id = $1 order by state = 'absent', expires_at desc`,
    [job.id],
  );
  if (last && last.state !== 'absent') return;

  const reason = reasonToRefund(job, last);
  // A database that is older than the chain must neither pay nor refund what was already paid.
  await requirePayoutsKnown(deps);
  if (reason) {
    await deps.db.transaction(async (tx) => {
      if (await lockIdleJob(tx, job)) await finishJob(tx, deps, job, 'refunded', reason);
    });
    return;
  }
  await requireRunning(deps.db, switchOf(job));
  const broadcast = await signJob(deps, job);
  if (broadcast) await sendPayout(deps, job.id, broadcast);
}

/** The longer a job has been failing, the longer it waits. A pause costs no request, so it does not. */
async function postpone({ db, clock }: Deps, job: Job, error: unknown): Promise<void> {
  const isPause = error instanceof Refusal && /_paused$|^signing_stopped$/.test(error.code);
  const age = clock.real() - job.created_at.getTime();
  const pause = isPause ? 0 : Math.min(age / 4, LONGEST_PAUSE_MS);
  await db.query(
    `update game.jobs set notice = $2, due_at = $3 where id = $1 and state = 'pending'`,
    [
      job.id,
      error instanceof Refusal ? error.message : UNREACHABLE,
      new Date(clock.real() + pause),
    ],
  );
}

/**
 * Signs and sends a job that has no transaction in flight, or refunds it. False when WAX did not
 * answer. The lease only saves work: every step is safe when two callers take it at once, or when
 * the process dies between any two statements.
 */
export async function driveJob(deps: Deps, id: string): Promise<boolean> {
  const now = deps.clock.real();
  const [job] = await deps.db.query<Job>(
    `update game.jobs set due_at = $3 where id = $1 and state = 'pending' and due_at <= $2 returning *`,
    [id, new Date(now), new Date(now + LEASE_MS)],
  );
  try {
    if (job) await signOrRefund(deps, job);
    return true;
  } catch (error) {
    if (!job || (!(error instanceof Refusal) && !isUpstreamFault(error))) throw error;
    await postpone(deps, job, error);
    return error instanceof Refusal;
  }
}

/** One with a notice was put off before, and may well be again. */
export async function hasJobToSign({ db, clock }: Deps): Promise<boolean> {
  const found = await db.query(`${DUE_JOBS} and notice is null limit 1`, [new Date(clock.real())]);
  return found.length > 0;
}

/** The worker's step. Once WAX has not answered, the remaining jobs wait for the next round. */
export async function driveDueJobs(deps: Deps): Promise<void> {
  const due = await deps.db.query<{ id: string }>(
    `${DUE_JOBS} order by due_at, id limit ${JOBS_PER_ROUND}`,
    [new Date(deps.clock.real())],
  );
  let isAnswering = true;
  await deps.inParallel(due, async ({ id }) => {
    if (!isAnswering || !deps.budget.allows('signing')) return;
    if (!(await driveJob(deps, id))) isAnswering = false;
  });
}

/** Tries a job at once, however long it was to wait. */
export async function retryJob(deps: Deps, id: string): Promise<void> {
  const [inFlight] = await deps.db.query<Broadcast>(
    `select * from game.broadcasts where job_id = $1 and state = 'live' and expires_at > $2`,
    [id, new Date(deps.clock.real())],
  );
  if (inFlight) {
    await sendPayout(deps, id, inFlight);
    return;
  }
  await deps.db.query(`update game.jobs set due_at = 'epoch' where id = $1`, [id]);
  await driveJob(deps, id);
}
