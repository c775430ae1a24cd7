import type { SignedTransaction } from '../chain/read-signed';
import { onCurrentHost } from '../chain/with-current-host';
import { type Queryable, queryOne, toJson } from '../database/database';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';
import { type Broadcast, saveBroadcast } from '../outbox/broadcasts';
import { type Repeatable, runOnce } from '../requests/run-once';
import { checkBreeder } from './check-breeder';
import { checkCooldown } from './check-cooldown';
import { type MintRoom, readMintRoom, requireMintRoom } from './check-minting';
import { checkPayment } from './check-payment';
import { sendPayment } from './follow-payment';
import { lockOrder, type OrderRow, paymentAction } from './order-row';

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
    throw new Refusal(409, 'order_paid', 'This order is already paid. Nothing more was taken.');
  }
  const [earlier] = await db.query<Broadcast>('select * from game.broadcasts where txid = $1', [
    txid,
  ]);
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
    throw new Refusal(410, 'order_expired', 'This order has expired. Nothing was paid.');
  }
  return true;
}

async function recheck(deps: Deps, order: OrderRow): Promise<MintRoom> {
  if (order.parents) await checkBreeder(deps, order.account, order.parents);
  const { refused } = await queryOne<{ refused: number }>(
    deps.db,
    `select count(*) as refused from game.broadcasts join game.orders on orders.id = order_id
     where broadcasts.state = 'live' and account = $1 and payment_txid is distinct from txid`,
    [order.account],
  );
  if (refused >= MAX_REFUSED_PAYMENTS) {
    const message = 'Too many of your payments were refused just now. Try again in a few minutes.';
    throw new Refusal(429, 'too_many_payments', message);
  }
  return readMintRoom(deps, order.templates);
}

async function store(
  tx: Queryable,
  deps: Deps,
  { id, account, parents, opened_block }: OrderRow,
  signed: SignedTransaction,
  room: MintRoom,
): Promise<Broadcast | undefined> {
  const now = deps.clock.real();
  // Payments take turns, so that two cannot both have the last NFT or both beat the cooldown.
  await tx.query(`select pg_advisory_xact_lock(hashtext('payments'))`);
  if (!(await needsPayment(tx, await lockOrder(tx, id), signed.txid, now))) return undefined;
  if (parents) await checkCooldown(tx, deps, account, signed.txid);
  await requireMintRoom(tx, room);

  await saveBroadcast(tx, signed, { orderId: id, afterBlock: opened_block, now });
  await tx.query(
    `update game.orders set state = 'paying', payment_txid = $2, paid_at = $3, notice = null
     where id = $1`,
    [id, signed.txid, new Date(deps.clock.game())],
  );
  // One that was refused before may come again, with other signatures.
  return queryOne(
    tx,
    'update game.broadcasts set packed = $2, sent_at = null where txid = $1 returning *',
    [signed.txid, toJson(signed.packed)],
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
  await runOnce(deps, { account: order.account, payload }, async () => {
    const now = deps.clock.real();
    if (!(await needsPayment(deps.db, order, signed.txid, now))) return async () => ({});
    checkPayment(signed, paymentAction(deps.settings, order), now);
    const room = await recheck(await onCurrentHost(deps), order);
    return async (tx) => {
      payment = await store(tx, deps, order, signed, room);
      return {};
    };
  });
  const refusal = payment && (await sendPayment(deps, order, payment));
  if (refusal) throw refusal;
}
