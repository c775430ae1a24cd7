import type { SignedTransaction } from '@bananas/backend/chain/read-signed';
import { type Queryable, queryOne, toJson } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { Refusal } from '@bananas/backend/http/refusal';
import { type Broadcast, LEASE_MS, saveBroadcast } from '@bananas/backend/outbox/broadcasts';
import { type Repeatable, runOnce } from '@bananas/backend/requests/run-once';
import { type CheckedOrder, checkOrder } from './check-order';
import { checkPayment } from './check-payment';
import { lockOrder, lockPayments, type OrderRow, paymentAction, readBoundRules } from './order-row';
import { sendPayment } from './send-payment';

/** Each is watched in blocks until it expires, so an account cannot pile them up. */
const MAX_REFUSED_PAYMENTS = 10;

/** False when the order already has this payment, and so the call is a repeat. */
async function needsPayment(
  db: Queryable,
  order: OrderRow,
  txid: string,
  now: number,
): Promise<boolean> {
  if (order.payment_txid === txid) return false;
  if (order.state !== 'open') {
    throw new Refusal(409, 'order_paid', 'This order is already paid.');
  }
  const [earlier] = await db.query<Broadcast & { order_id: string | null }>(
    'select * from game.broadcasts where txid = $1',
    [txid],
  );
  if (earlier && earlier.order_id !== order.id) {
    throw new Refusal(409, 'payment_used', 'This payment was already used for another order.');
  }
  if (earlier?.state === 'absent') {
    throw new Refusal(
      409,
      'payment_dropped',
      order.notice ?? 'This payment can no longer be used.',
    );
  }
  if (now > order.expires_at.getTime()) {
    throw new Refusal(410, 'order_expired', 'This order has expired.');
  }
  return true;
}

async function requireFewRefused({ db }: Deps, account: string): Promise<void> {
  const { refused } = await queryOne<{ refused: number }>(
    db,
    `select count(*) as refused from game.broadcasts join game.orders on orders.id = order_id
     where broadcasts.state = 'live' and account = $1 and payment_txid is distinct from txid`,
    [account],
  );
  if (refused >= MAX_REFUSED_PAYMENTS) {
    const message = 'Too many of your payments were refused just now. Try again in a few minutes.';
    throw new Refusal(429, 'too_many_payments', message);
  }
}

async function store(
  tx: Queryable,
  deps: Deps,
  { id, opened_block }: OrderRow,
  signed: SignedTransaction,
  { checkOtherOrders }: CheckedOrder,
): Promise<Broadcast | undefined> {
  const now = deps.clock.real();
  await lockPayments(tx);
  if (!(await needsPayment(tx, await lockOrder(tx, id), signed.txid, now))) return undefined;
  await checkOtherOrders(tx, signed.txid);

  await saveBroadcast(tx, signed, { watcher: 'payment', afterBlock: opened_block, now });
  await tx.query(
    `update game.orders set state = 'paying', payment_txid = $2, paid_at = $3, notice = null
     where id = $1`,
    [id, signed.txid, new Date(deps.clock.game())],
  );
  // One that was refused before may come again, with other signatures.
  return queryOne(
    tx,
    'update game.broadcasts set order_id = $2, packed = $3, due_at = $4 where txid = $1 returning *',
    [signed.txid, id, toJson(signed.packed), new Date(now + LEASE_MS)],
  );
}

/** Checks a signed payment, saves it and broadcasts it. A refusal leaves the order open. */
export async function takePayment(
  deps: Deps,
  order: OrderRow,
  signed: SignedTransaction,
  payload: Repeatable['payload'],
): Promise<void> {
  let payment: Broadcast | undefined;
  await runOnce(
    deps,
    { account: order.account, payload },
    async () => {
      const now = deps.clock.real();
      if (!(await needsPayment(deps.db, order, signed.txid, now))) return async () => ({});
      checkPayment(signed, paymentAction(deps.settings, order), now);
      await requireFewRefused(deps, order.account);
      const checked = await checkOrder(deps, order, await readBoundRules(deps, order));
      return async (tx) => {
        payment = await store(tx, deps, order, signed, checked);
        return {};
      };
    },
    () => ({ item_id: order.id }),
  );
  const refusal = payment && (await sendPayment(deps, order, payment));
  if (refusal) throw refusal;
}
