import { isAction } from '../chain/actions';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';
import type { PastAction } from '@bananas/clients/history/past-action';
import { lockOrder, lockPayments, type OrderRow, paymentActions } from '../orders/order-row';
import { dropPayment, givePayment, TOO_EARLY } from '../orders/order-states';

/** `followed` is not final yet. One that is missing from the map is in no order's hands. */
type PaymentState = 'final' | 'followed';

/** A payment that was offered for an order which opened after it is in no order's hands either. */
export async function readPaymentStates(
  db: Queryable,
  burns: readonly PastAction[],
): Promise<Map<PastAction, PaymentState>> {
  const rows = await db.query<{ txid: string; state: string; opened_head_at: Date | null }>(
    `select txid, state, (select opened_head_at from game.orders where id = order_id)
     from game.broadcasts where txid = any($1::text[]) and state <> 'absent'`,
    [burns.map(({ txid }) => txid)],
  );
  const known = new Map(rows.map((row) => [row.txid, row]));
  const states = new Map<PastAction, PaymentState>();
  for (const burn of burns) {
    const row = known.get(burn.txid);
    if (row?.state === 'final') states.set(burn, 'final');
    else if (row && (row.opened_head_at?.getTime() ?? 0) < burn.time) states.set(burn, 'followed');
  }
  return states;
}

function payerOf({ data }: PastAction): string {
  return String(data.from ?? data.asset_owner);
}

/** For each burn that pays one, the order: an unpaid one before a paid one, and then the newest. */
export async function matchOrders(
  db: Queryable,
  { settings }: Deps,
  burns: readonly PastAction[],
): Promise<Map<PastAction, OrderRow>> {
  const orders = await db.query<OrderRow>(
    `select * from game.orders where is_watched and account = any($1::text[])
     order by state <> 'open', number desc`,
    [burns.map(payerOf)],
  );
  const matches = new Map<PastAction, OrderRow>();
  for (const burn of burns) {
    const order = orders.find(
      (each) =>
        each.account === payerOf(burn) &&
        each.opened_head_at.getTime() < burn.time &&
        burn.time <= each.expires_at.getTime() &&
        isAction(burn, paymentActions(settings, each)[0]),
    );
    if (order) matches.set(burn, order);
  }
  return matches;
}

/** Hands a proven payment to the follower. The server did not send it, and never will. */
export function adoptPayment(deps: Deps, burn: PastAction, expiresAt: number): Promise<void> {
  return deps.db.transaction(async (tx) => {
    await lockPayments(tx);
    const match = (await matchOrders(tx, deps, [burn])).get(burn);
    if (!match) return;
    const order = await lockOrder(tx, match.id);
    if ((await readPaymentStates(tx, [burn])).has(burn)) return;

    await dropPayment(tx, burn.txid, TOO_EARLY);
    await tx.query(`delete from game.broadcasts where txid = $1 and state <> 'final'`, [burn.txid]);
    await tx.query(
      `insert into game.broadcasts
         (txid, order_id, packed, expires_at, due_at, searched_block, block, accepted)
       values ($1, $2, '{}', $3, $3, $4, $5, true)`,
      [burn.txid, order.id, new Date(expiresAt), burn.block - 1, burn.block],
    );
    if (order.state === 'open') await givePayment(tx, deps, order, burn.txid);
  });
}
