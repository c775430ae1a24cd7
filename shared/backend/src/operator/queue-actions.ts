import { formatAmount } from '@bananas/domain/money/amount';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { driveJob, retryJob } from '../outbox/drive-job';
import { askRefund, type Job } from '../outbox/jobs';
import { logAction } from './log';
import { writeInOrder } from './write-in-order';

/** The job with this id or of this order. Undefined for an order that has none. */
async function findJob(db: Queryable, id: string): Promise<Job | undefined> {
  const [job] = await db.query<Job>(
    `select * from game.jobs where $1 in (id, order_id) order by state <> 'pending', place limit 1`,
    [id],
  );
  if (job) return job;
  const orders = await db.query('select from game.orders where id = $1', [id]);
  if (orders.length > 0) return undefined;
  throw new Refusal(404, 'item_not_found', 'There is no such job or order.');
}

function describeJob({ id, kind, account, amount }: Job): string {
  return `the ${kind} of ${account}, worth ${formatAmount(amount)} BANANAS (job ${id})`;
}

export async function retryItem(deps: Deps, id: string, basedOn?: number): Promise<void> {
  const job = await findJob(deps.db, id);
  const text = `Asked to retry ${job ? describeJob(job) : `the payment of order ${id}`}.`;
  await writeInOrder(deps.db, {
    subjects: [job?.id ?? id],
    basedOn,
    run: (tx) => logAction(tx, deps, { kind: 'retry', text }),
  });
  if (job) return retryJob(deps, job.id);
  // An order with no job waits for blocks. All that can be hurried is the resend of its payment.
  await deps.db.query(
    `update game.broadcasts set due_at = 'epoch' where order_id = $1 and state = 'live'`,
    [id],
  );
}

export async function refundItem(deps: Deps, id: string, basedOn?: number): Promise<void> {
  const job = await findJob(deps.db, id);
  if (!job) {
    const message = 'Only an order that is waiting for its mint can be refunded.';
    throw new Refusal(409, 'not_refundable', message);
  }
  if (job.kind === 'burn') {
    throw new Refusal(409, 'not_refundable', 'Fees that collectors have paid can only be burned.');
  }
  if (job.amount === 0n) {
    throw new Refusal(409, 'not_refundable', 'Its price was NFTs, which cannot be given back.');
  }
  if (!job.refund_asked) {
    await writeInOrder(deps.db, {
      subjects: [job.id],
      basedOn,
      isDone: async (tx) => (await findJob(tx, id))?.refund_asked === true,
      async run(tx) {
        await askRefund(tx, job.id);
        await logAction(tx, deps, { kind: 'refund', text: `Asked to refund ${describeJob(job)}.` });
      },
    });
  }
  await driveJob(deps, job.id);
}
