import { type Draw, drawChild } from '@bananas/domain/draw';
import { withCurrentHost } from '../chain/with-current-host';
import type { Deps } from '../deps';
import { isUpstreamFault } from '../http/serve';
import { driveJob } from '../outbox/drive-job';
import { addJob } from '../outbox/jobs';
import { readFinalBlock } from '../outbox/search-blocks';
import { followPayment } from './follow-payment';
import { type OrderRow, readOrder, termsOf } from './order-row';

/** Undefined until that block is final. */
function finalBlockId(deps: Deps, number: number): Promise<string | undefined> {
  return withCurrentHost(deps.chain, async (host, { final }) => {
    return final.number < number ? undefined : (await readFinalBlock(deps, host, number)).id;
  });
}

/** Records the outcome and its mint together, once. A pass has no draw. */
function decide(deps: Deps, order: OrderRow, draw?: Draw & { blockId: string }): Promise<void> {
  return deps.db.transaction(async (tx) => {
    const decided = await tx.query(
      `update game.orders set state = 'decided', draw_block_id = $2, roll = $3, rarity = $4
       where id = $1 and state = 'paid' returning 1`,
      [order.id, draw?.blockId ?? null, draw?.roll ?? null, draw?.rarity ?? null],
    );
    const { children, pass } = deps.settings.TEMPLATES;
    const templateId = draw ? draw.rarity && children[draw.rarity] : pass;
    if (decided.length === 0 || templateId === null) return;
    const { id: orderId, account, price: amount } = order;
    await addJob(tx, deps, { kind: 'mint', account, amount, orderId, templateId });
  });
}

async function decideIfPaid(deps: Deps, order: OrderRow): Promise<void> {
  const { seed, payment_txid: paymentTx, payment_block } = order;
  if (order.state !== 'paid' || paymentTx === null || payment_block === null) return;
  const terms = termsOf(order);
  if (!terms) return decide(deps, order);
  const blockId = await finalBlockId(deps, payment_block + order.draw_distance);
  if (blockId)
    await decide(deps, order, { ...drawChild({ seed, terms, paymentTx, blockId }), blockId });
}

/** Takes an order as far as it can go now. While the chain cannot be read it just stays pending. */
export async function driveOrder(deps: Deps, id: string): Promise<void> {
  try {
    const { state, payment_txid } = await readOrder(deps.db, id);
    if (state === 'paying' && payment_txid) await followPayment(deps, payment_txid);
    await decideIfPaid(deps, await readOrder(deps.db, id));
  } catch (error) {
    if (!isUpstreamFault(error)) throw error;
  }
  const [job] = await deps.db.query<{ id: string }>(
    'select id from game.jobs where order_id = $1',
    [id],
  );
  if (job) await driveJob(deps, job.id);
}
