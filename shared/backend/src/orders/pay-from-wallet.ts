import type { Signed } from '@bananas/domain/wire/signing';
import { toJson } from '@bananas/domain/wire/to-json';
import { readSigned, type SignedTransaction } from '../chain/read-signed';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { type Broadcast, LEASE_MS, saveBroadcast } from '../outbox/broadcasts';
import { isOverdue, orderExpired, orderPaid, type OrderRow, paymentActions } from './order-row';
import { givePayment } from './order-states';
import { checkPayment } from './check-payment';
import { sendPayment } from './send-payment';
import type { WayToPay } from './way-to-pay';

/** Each is watched in blocks until it expires, so an account cannot pile them up. */
const MAX_REFUSED_PAYMENTS = 10;

async function needsPayment(
  db: Queryable,
  order: OrderRow,
  txid: string,
  now: number,
): Promise<boolean> {
  if (order.payment_txid === txid) return false;
  if (order.state !== 'open') throw orderPaid();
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
  if (isOverdue(order, now)) throw orderExpired();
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

/** A signed transaction, which is stored and then broadcast. */
export function fromWallet(deps: Deps, order: OrderRow, given: Signed): WayToPay {
  const signed = readSigned(given);
  const { txid } = signed;
  return {
    txid,
    isNew: (db, current) => needsPayment(db, current, txid, deps.clock.real()),
    async check() {
      checkPayment(signed, paymentActions(deps.settings, order), order.account, deps.clock.real());
      await requireFewRefused(deps, order.account);
    },
    async take(tx) {
      const stored = await store(tx, deps, order, signed);
      return () => sendPayment(deps, order, stored);
    },
  };
}
