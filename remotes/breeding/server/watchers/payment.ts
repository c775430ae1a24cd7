import { type Queryable, queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import type { Watcher } from '@bananas/backend/follower/follower-parts';
import { closeBroadcast } from '@bananas/backend/outbox/broadcasts';
import { randomUuid } from '@bananas/backend/random-ids';
import { givePayment } from '../give-payment';
import { lockOrder, type OrderRow } from '../order-row';
import { reopen, TOO_EARLY } from '../send-payment';

const DROPPED = 'The payment never became final, so nothing was paid. You can sign it again.';

/**
 * A further payment gets an order of its own, with the same seed. That seed may be revealed by now,
 * so the new id, which the draw covers, is made only once the payment is final.
 */
async function copyOrder(tx: Queryable, deps: Deps, from: string, txid: string): Promise<string> {
  const id = randomUuid(deps);
  const terms = `account, kind, price, parents, templates, seed, draw_distance, opened_block,
    opened_head_at, created_at, expires_at, rules_version, chances, salt, cooldown_hours`;
  await tx.query(
    `insert into game.orders (id, ${terms}) select $2, ${terms} from game.orders where id = $1`,
    [from, id],
  );
  await tx.query('update game.broadcasts set order_id = $2 where txid = $1', [txid, id]);
  return id;
}

/**
 * Every final payment is served, also one that was refused. The first takes the order, even from
 * one that is on its way: an order whose seed a copy has revealed must never be open again.
 */
async function markPaid(
  tx: Queryable,
  deps: Deps,
  order: OrderRow,
  txid: string,
  block: number,
): Promise<void> {
  const isTaken = order.payment_block !== null;
  const id = isTaken ? await copyOrder(tx, deps, order.id, txid) : order.id;
  await givePayment(tx, deps, id, txid, block);
}

const paymentWatcher: Watcher = {
  async isWanted(db, txid) {
    const orders = await db.query('select from game.orders where payment_txid = $1', [txid]);
    return orders.length > 0;
  },

  async settle(tx, deps, txid, block) {
    const { order_id } = await queryOne<{ order_id: string }>(
      tx,
      'select order_id from game.broadcasts where txid = $1',
      [txid],
    );
    const order = await lockOrder(tx, order_id);
    const counts = block && block.time > order.opened_head_at.getTime();
    if (!(await closeBroadcast(tx, txid, counts ? block.number : undefined))) return;
    if (counts) await markPaid(tx, deps, order, txid, block.number);
    else await reopen(tx, txid, block ? TOO_EARLY : DROPPED);
  },
};

export default paymentWatcher;
