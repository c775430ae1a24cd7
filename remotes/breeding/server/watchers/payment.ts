import { type Queryable, queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import type { Watcher } from '@bananas/backend/follower/follower-parts';
import { closeBroadcast } from '@bananas/backend/outbox/broadcasts';
import { randomUuid } from '@bananas/backend/random-ids';
import { lockOrder, type OrderRow } from '../order-row';
import { reopen, TOO_EARLY } from '../send-payment';

const DROPPED = 'The payment never became final, so nothing was paid. You can sign it again.';

/** A payment that was refused and landed all the same is served too, if need be as its own order. */
async function markPaid(
  tx: Queryable,
  deps: Deps,
  order: OrderRow,
  txid: string,
  block: number,
): Promise<void> {
  let { id } = order;
  if (order.state !== 'open' && order.payment_txid !== txid) {
    id = randomUuid(deps);
    await tx.query(
      `insert into game.orders (id, account, kind, price, parents, templates, seed, draw_distance,
         opened_block, opened_head_at, created_at, expires_at, rules_version, chances, salt)
       select $2, account, kind, price, parents, templates, seed, draw_distance,
         opened_block, opened_head_at, created_at, expires_at, rules_version, chances, salt
       from game.orders where id = $1`,
      [order.id, id],
    );
    await tx.query('update game.broadcasts set order_id = $2 where txid = $1', [txid, id]);
  }
  await tx.query(
    `update game.orders set state = 'paid', payment_txid = $2, payment_block = $3, notice = null,
       paid_at = coalesce(paid_at, $4)
     where id = $1`,
    [id, txid, block, new Date(deps.clock.game())],
  );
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
