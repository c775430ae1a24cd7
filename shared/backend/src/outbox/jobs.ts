import type { Switch } from '../controls/controls';
import type { Queryable } from '../database/database';
import { type Deps, PLATFORM } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { FEES, OUTBOX, postTransfers, TREASURY } from '../ledger/ledger';
import { v4 as uuid } from 'uuid';

/*
 * A job is what the game owes on chain: a withdrawal, an order's mint, or the burn of fees.
 *
 *   pending -> done      a final block holds its transaction (settle-payout.ts)
 *   pending -> refunded  its last transaction is proven absent, and it is not to be signed again
 *                        (drive-job.ts)
 *
 * While it is pending it has at most one live transaction, and gets another once that is absent.
 */

/** A row of `game.jobs`. */
export type Job = {
  id: string;
  account: string;
  amount: bigint;
  state: 'pending' | 'done' | 'refunded';
  signings: number;
  refund_asked: boolean;
  notice: string | null;
  created_at: Date;
} & ({ kind: 'withdrawal' | 'burn' } | { kind: 'mint'; order_id: string; template_id: number });

export interface NewJob extends Pick<Job, 'kind' | 'account' | 'amount'> {
  id?: string;
  orderId?: string;
  /** Among the order's prizes. */
  place?: number;
  templateId?: number;
}

/** The switch that pauses it. */
export function switchOf({ kind }: Pick<Job, 'kind'>): Switch {
  return kind === 'mint' ? 'mints' : 'withdrawals';
}

/** Call it in the transaction that debits or decides. Returns the job's id. */
export async function addJob(tx: Queryable, deps: Deps, job: NewJob): Promise<string> {
  const { id = uuid({ random: deps.random(16) }), kind, account, amount } = job;
  const { orderId = null, place = 0, templateId = null } = job;
  await tx.query(
    `insert into game.jobs (id, kind, account, amount, order_id, place, template_id, created_at, due_at)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $8)`,
    [id, kind, account, String(amount), orderId, place, templateId, new Date(deps.clock.real())],
  );
  return id;
}

/**
 * Locks a job that nothing on chain can still fulfil and that is as `job` saw it. Signing and
 * refunding both start here, so only one of them can follow a transaction that is proven absent.
 */
export async function lockIdleJob(tx: Queryable, job: Job): Promise<boolean> {
  const locked = await tx.query(
    `select from game.jobs where id = $1 and state = 'pending' and signings = $2 for update`,
    [job.id, job.signings],
  );
  const inFlight = await tx.query(
    `select from game.broadcasts where job_id = $1 and state <> 'absent'`,
    [job.id],
  );
  return locked.length > 0 && inFlight.length === 0;
}

export async function finishJob(
  tx: Queryable,
  { clock }: Deps,
  job: Job,
  state: 'done' | 'refunded',
  notice: string | null = null,
): Promise<void> {
  await tx.query(
    `update game.jobs set state = $2, notice = $3, finished_at = $4,
       asset_due_at = case when kind = 'mint' and $2 = 'done' then $4::timestamptz end
     where id = $1`,
    [job.id, state, notice, new Date(clock.real())],
  );
  const post = (from: string, to: string, kind: string, title: string): Promise<void> =>
    postTransfers(tx, { clock, feature: PLATFORM }, [
      { from, to, amount: job.amount, kind, title, jobId: job.id },
    ]);
  if (job.kind === 'mint') {
    if (state === 'refunded') await post(TREASURY, job.account, 'order_refund', 'Order refund');
  } else if (job.kind === 'burn') {
    if (state === 'done') await post(FEES, TREASURY, 'burn', 'Fees burned');
  } else if (state === 'done') await post(OUTBOX, TREASURY, 'payout', 'Payout');
  else await post(OUTBOX, job.account, 'withdrawal_refund', 'Withdrawal refund');
}

/** Debits a balance that the caller has checked, and makes the job that pays it out. Gives its id. */
export async function addWithdrawal(
  tx: Queryable,
  deps: Deps,
  job: Pick<NewJob, 'id' | 'account' | 'amount'>,
): Promise<string> {
  const jobId = await addJob(tx, deps, { ...job, kind: 'withdrawal' });
  await postTransfers(tx, deps, [
    {
      from: job.account,
      to: OUTBOX,
      amount: job.amount,
      kind: 'withdrawal',
      title: 'Withdrawal',
      jobId,
    },
  ]);
  return jobId;
}

export async function noteOnJob(db: Queryable, id: string, notice: string | null): Promise<void> {
  await db.query(`update game.jobs set notice = $2 where id = $1 and state = 'pending'`, [
    id,
    notice,
  ]);
}

/** The job is refunded in place of its next signing. What is signed is sent no more, but a node may have it already. */
export async function askRefund(db: Queryable, id: string): Promise<void> {
  const asked = await db.query(
    `update game.jobs set refund_asked = true, due_at = 'epoch'
     where id = $1 and state = 'pending' returning 1`,
    [id],
  );
  if (asked.length === 0) throw new Refusal(409, 'job_not_pending', 'That job is not pending.');
}
