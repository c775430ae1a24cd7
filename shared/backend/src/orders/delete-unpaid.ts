import type { Deps } from '../deps/deps';
import { DAY_SECONDS } from '@bananas/domain/time';

const UNPAID_ORDER_KEPT_MS = DAY_SECONDS * 1000;

/** Deletes orders that are known to have expired unpaid, with their absent payments. */
export async function deleteUnpaidOrders({ db, clock }: Deps): Promise<void> {
  await db.query(
    `with unpaid as (
       select id from game.orders where state = 'open' and expires_at < $1 and not is_watched
         and not exists (select from game.broadcasts where order_id = orders.id and state <> 'absent')
       limit 1000 for update skip locked
     ), payments as (
       delete from game.broadcasts where order_id = any(array(select id from unpaid))
     )
     delete from game.orders where id = any(array(select id from unpaid))`,
    [new Date(clock.real() - UNPAID_ORDER_KEPT_MS)],
  );
}
