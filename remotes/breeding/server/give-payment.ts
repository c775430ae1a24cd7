import type { Queryable } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';

/**
 * Gives an order a payment that is on chain: a final one with `block`. It is too late to refuse it,
 * so a breed within the cooldown is served, and its own cooldown begins when that one ends.
 */
export async function givePayment(
  tx: Queryable,
  { clock }: Deps,
  orderId: string,
  txid: string,
  block: number | null = null,
): Promise<void> {
  await tx.query(
    `update game.orders
     set state = $2, payment_txid = $3, payment_block = $4, notice = null,
       paid_at = coalesce(paid_at, greatest($5, (
         select max(paid_at) + orders.cooldown_hours * interval '1 hour' from game.orders as earlier
         where account = orders.account and kind = 'breed' and orders.cooldown_hours > 0
       )))
     where id = $1`,
    [orderId, block === null ? 'paying' : 'paid', txid, block, new Date(clock.game())],
  );
}
