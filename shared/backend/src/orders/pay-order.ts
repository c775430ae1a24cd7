import type { Signed } from '@bananas/domain/wire/signing';
import { toJson } from '@bananas/domain/wire/to-json';
import { readSigned, type SignedTransaction } from '../chain/read-signed';
import { requireFeatureRunning } from '../controls/controls';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { type Broadcast, LEASE_MS, saveBroadcast } from '../outbox/broadcasts';
import { type Repeatable, writeOnce } from '../requests/run-once';
import { checkCooldown } from './check-cooldown';
import { checkMinting } from './check-minting';
import { checkPayment } from './check-payment';
import { type KnownOrder, readOwnRow, toKnownOrder } from './describe-orders';
import type { LastCheck } from './offer';
import { lockOrder, lockPayments, type OrderRow, paymentActions } from './order-row';
import { givePayment } from './order-states';
import { sendPayment } from './send-payment';

interface Payment {
  orderId: string;
  signed: Signed;
  /** Repeats the feature's own checks, just before a new payment is stored and sent. */
  check?: () => Promise<LastCheck | void>;
}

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
    throw new Refusal(410, 'order_expired', 'This order has expired.');
  }
  if (order.is_spared) {
    throw new Refusal(409, 'nft_spared', 'An NFT of this order is in use now, so it is spared.');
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
  order: OrderRow,
  signed: SignedTransaction,
): Promise<Broadcast> {
  const now = deps.clock.real();
  await saveBroadcast(tx, signed, { orderId: order.id, afterBlock: order.opened_block, now });
  await givePayment(tx, deps, order, signed.txid);
  // One that was refused before may come again, with other signatures.
  return queryOne(
    tx,
    'update game.broadcasts set packed = $2, due_at = $3 where txid = $1 returning *',
    [signed.txid, toJson(signed.packed), new Date(now + LEASE_MS)],
  );
}

function requireOnItsWay(
  { failure_code }: OrderRow,
  { order: { step, notice } }: KnownOrder,
): void {
  if (step === 'refunded') throw new Refusal(409, 'order_refunded', notice ?? 'It was refunded.');
  if (step === 'unconfirmed') throw new Refusal(409, 'burn_unconfirmed', notice ?? '');
  if (failure_code) throw new Refusal(400, failure_code, notice ?? '');
  if (step === 'sign' || step === 'expired') {
    throw new Refusal(409, 'payment_dropped', notice ?? 'Fee payment failed');
  }
}

/**
 * Checks a signed payment, stores it and broadcasts it. The worker does the rest. A repeat only tells
 * how the order stands. It resolves while the order is on its way or done, and refuses otherwise.
 */
export async function payOrder(
  deps: Deps,
  call: Repeatable,
  payment: Payment,
): Promise<KnownOrder> {
  const order = await readOwnRow(deps, call.account, payment.orderId);
  const signed = readSigned(payment.signed);
  let stored: Broadcast | undefined;
  await writeOnce(
    deps,
    call,
    async () => {
      const now = deps.clock.real();
      if (!(await needsPayment(deps.db, order, signed.txid, now))) return async () => ({});
      checkPayment(signed, paymentActions(deps.settings, order), order.account, now);
      await requireFeatureRunning(deps);
      await requireFewRefused(deps, order.account);
      const checkLast = await payment.check?.();
      const checkRoom = await checkMinting(deps, order.prizes);
      return async (tx) => {
        await lockPayments(tx);
        const locked = await lockOrder(tx, order.id);
        if (!(await needsPayment(tx, locked, signed.txid, deps.clock.real()))) return {};
        if (checkLast) await checkLast(tx);
        await checkCooldown(tx, deps, order, signed.txid);
        await checkRoom?.(tx);
        stored = await store(tx, deps, order, signed);
        return {};
      };
    },
    () => ({ item_id: order.id }),
  );
  if (stored) await sendPayment(deps, order, stored);
  const row = await readOwnRow(deps, call.account, order.id);
  const known = await toKnownOrder(deps, row);
  requireOnItsWay(row, known);
  return known;
}
