import type { Deps } from '../deps/deps';
import { DAY_SECONDS } from '@bananas/domain/time';
import { UNPAID_KEPT_DAYS } from '@bananas/domain/wire/order';

/** Deletes orders that are known to have expired unpaid, with their absent payments. */
export async function deleteUnpaidOrders({ db, clock }: Deps): Promise<void> {
  const { wallet, balance } = UNPAID_KEPT_DAYS;
  await db.query(
    `with unpaid as (
       select id from game.orders where state = 'open' and expires_at < $1 and not is_watched
         and (pay = 'wallet' or expires_at < $2)
         and not exists (select from game.broadcasts where order_id = orders.id and state <> 'absent')
       limit 1000 for update skip locked
     ), payments as (
       delete from game.broadcasts where order_id = any(array(select id from unpaid))
     )
     delete from game.orders where id = any(array(select id from unpaid))`,
    [wallet, balance].map((days) => new Date(clock.real() - days * DAY_SECONDS * 1000)),
  );
}
