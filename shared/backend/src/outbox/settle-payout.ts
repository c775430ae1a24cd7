import type { BlockRef } from '@bananas/clients/chain/get-info';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { closeBroadcast } from './broadcasts';
import { finishJob, type Job } from './jobs';

const FIRST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** Each try costs the blocks that prove it absent, and only a withdrawal is ever given up. */
function pauseBeforeNextTry({ kind, signings, refund_asked }: Job): number {
  if (kind === 'withdrawal' || refund_asked || signings < 2) return 0;
  return Math.min(FIRST_PAUSE_MS * 4 ** (signings - 2), LONGEST_PAUSE_MS);
}

/** Finishes a job whose transaction is in `block`. With none, the job is due for its next try. */
export async function settlePayout(
  tx: Queryable,
  deps: Deps,
  { txid, job_id }: { txid: string; job_id: string },
  block: BlockRef | undefined,
): Promise<void> {
  const job = await queryOne<Job>(tx, 'select * from game.jobs where id = $1 for no key update', [
    job_id,
  ]);
  if (!(await closeBroadcast(tx, txid, block?.number))) return;
  if (block) return finishJob(tx, deps, job, 'done');
  await tx.query('update game.jobs set due_at = $2, notice = coalesce(notice, $3) where id = $1', [
    job_id,
    new Date(deps.clock.real() + pauseBeforeNextTry(job)),
    'It did not reach a block. We keep trying.',
  ]);
}
