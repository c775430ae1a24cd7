import { type Draw, drawChild } from '../../contract/draw';
import type { Deps } from '@bananas/backend/deps';
import type { BlockWaiter } from '@bananas/backend/follower/follower-parts';
import { addJob } from '@bananas/backend/outbox/jobs';
import { type OrderRow, readOrder, rulesOf, termsOf } from '../order-row';

/** Records the outcome and its mint together, once. A pass has no draw. */
function decide(deps: Deps, order: OrderRow, draw?: Draw & { blockId: string }): Promise<void> {
  return deps.db.transaction(async (tx) => {
    const decided = await tx.query(
      `update game.orders set state = 'decided', draw_block_id = $2, roll = $3, rarity = $4
       where id = $1 and state = 'paid' returning 1`,
      [order.id, draw?.blockId ?? null, draw?.roll ?? null, draw?.rarity ?? null],
    );
    const templateId = draw ? draw.templateId : order.templates[0];
    if (decided.length === 0 || !templateId) return;
    const { id: orderId, account, price: amount } = order;
    await addJob(tx, deps, { kind: 'mint', account, amount, orderId, templateId });
  });
}

/** A paid order waits for its draw's block. A pass's distance is 0, so it waits no longer. */
const paidOrders: BlockWaiter = {
  list: (db) =>
    db.query(
      `select id, payment_block + draw_distance as block from game.orders
       where state = 'paid' order by number`,
    ),

  async finish(deps, id, blockId) {
    const order = await readOrder(deps.db, id);
    const { seed, payment_txid: paymentTx } = order;
    if (order.state !== 'paid' || paymentTx === null) return;
    const terms = termsOf(order);
    if (!terms) return decide(deps, order);
    const draw = drawChild({ seed, terms, paymentTx, blockId }, rulesOf(order).chances);
    await decide(deps, order, { ...draw, blockId });
  },
};

export default paidOrders;
