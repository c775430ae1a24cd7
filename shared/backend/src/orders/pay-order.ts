import type { Signed } from '@bananas/domain/wire/signing';
import { requireFeatureRunning } from '../controls/controls';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { type Repeatable, writeOnce } from '../requests/run-once';
import { checkCooldown } from './check-cooldown';
import { checkMinting } from './check-minting';
import { type KnownOrder, readOwnRow, toKnownOrder } from './describe-orders';
import type { LastCheck } from './offer';
import { lockOrder, lockPayments, type OrderRow } from './order-row';
import { fromBalance } from './pay-from-balance';
import { fromWallet } from './pay-from-wallet';
import type { WayToPay } from './way-to-pay';

interface Payment {
  orderId: string;
  /** For an order that is paid on chain. */
  signed?: Signed | undefined;
  /** For one that is paid from the balance: 64 hex digits of the browser's own choice. */
  playerSeed?: string | undefined;
  /** Repeats the feature's own checks, just before a new payment is taken. */
  check?: () => Promise<LastCheck | void>;
}

function wayToPay(deps: Deps, order: OrderRow, { signed, playerSeed }: Payment): WayToPay {
  if (order.pay === 'wallet' && signed && !playerSeed) return fromWallet(deps, order, signed);
  if (order.pay === 'balance' && playerSeed && !signed) return fromBalance(deps, playerSeed);
  const [wanted, other] =
    order.pay === 'wallet' ? ['signed', 'player_seed'] : ['player_seed', 'signed'];
  const message = `This order is paid from the ${order.pay}: send ${wanted}, and no ${other}.`;
  throw new Refusal(400, 'bad_request', message);
}

function requireOnItsWay(
  { failure_code }: OrderRow,
  { order: { step, notice } }: KnownOrder,
): void {
  // 409 order_refunded: The operator has refunded the order.
  if (step === 'refunded') throw new Refusal(409, 'order_refunded', notice ?? 'It was refunded.');
  // 409 burn_unconfirmed: Format 1 sent this burn, and what became of it is not known.
  if (step === 'unconfirmed') throw new Refusal(409, 'burn_unconfirmed', notice ?? '');
  if (failure_code) throw new Refusal(400, failure_code, notice ?? '');
  if (step === 'sign' || step === 'expired') {
    // 400, 409 payment_dropped: The payment never reached a final block, so nothing was paid.
    throw new Refusal(409, 'payment_dropped', notice ?? 'Fee payment failed');
  }
}

/**
 * Checks a payment, takes it and sends what it can at once. The worker does the rest. A repeat only
 * tells how the order stands. It resolves while the order is on its way or done, and refuses otherwise.
 */
export async function payOrder(
  deps: Deps,
  call: Repeatable,
  payment: Payment,
): Promise<KnownOrder> {
  const order = await readOwnRow(deps, call.account, payment.orderId);
  const way = wayToPay(deps, order, payment);
  let send: (() => Promise<unknown>) | undefined;
  await writeOnce(
    deps,
    call,
    async () => {
      if (!(await way.isNew(deps.db, order))) return async () => ({});
      await way.check?.();
      await requireFeatureRunning(deps);
      const checkLast = await payment.check?.();
      const checkRoom = await checkMinting(deps, order.prizes);
      return async (tx) => {
        await lockPayments(tx);
        const locked = await lockOrder(tx, order.id);
        if (!(await way.isNew(tx, locked))) return {};
        if (checkLast) await checkLast(tx);
        await checkCooldown(tx, deps, order, way.txid);
        await checkRoom?.(tx);
        send = await way.take(tx, locked);
        return {};
      };
    },
    () => ({ item_id: order.id }),
  );
  await send?.();
  const row = await readOwnRow(deps, call.account, order.id);
  const known = await toKnownOrder(deps, row);
  requireOnItsWay(row, known);
  return known;
}
