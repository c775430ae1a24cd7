import type { Queryable } from '../database/database';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';
import { driveOrder } from '../orders/drive-order';
import { retryJob } from '../outbox/drive-job';
import { askRefund, type Job } from '../outbox/jobs';

/** The job with this id or of this order. Undefined for an order that has none. */
async function findJob(db: Queryable, id: string): Promise<Job | undefined> {
  const [job] = await db.query<Job>('select * from game.jobs where $1 in (id, order_id)', [id]);
  const orders = await db.query('select from game.orders where id = $1', [id]);
  if (job || orders.length > 0) return job;
  throw new Refusal(404, 'item_not_found', 'There is no such job or order.');
}

export async function retryItem(deps: Deps, id: string): Promise<void> {
  const job = await findJob(deps.db, id);
  await (job ? retryJob(deps, job.id) : driveOrder(deps, id));
}

export async function refundItem(deps: Deps, id: string): Promise<void> {
  const job = await findJob(deps.db, id);
  if (!job) {
    const message = 'Only an order that is waiting for its mint can be refunded.';
    throw new Refusal(409, 'not_refundable', message);
  }
  if (!job.refund_asked) await askRefund(deps.db, job.id);
  await retryJob(deps, job.id);
}
