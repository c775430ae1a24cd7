import { STILL_LOOKING } from '@bananas/domain/wire/order';
import { type Activity, callFunction, useActivity, useWallet } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { Order, OrderAnswer } from '../../contract/orders';
import * as v from 'valibot';

const UNPAID_POLL_MS = 5000;

export function isUnderway({ step }: Order): boolean {
  return step === 'payment' || step === 'draw' || step === 'mint';
}

export function isOver({ step }: Order): boolean {
  return step === 'done' || step === 'expired' || step === 'refunded';
}

interface FollowedOrder {
  order: Order;
  /** When `seconds_left` was read, on this device's clock. */
  readAt: number;
  /** The record of its last payment, if this browser has one. */
  payment: Activity | undefined;
}

/** No record follows an unpaid order, so it is read for as long as it is shown. */
function useLateOrder({ order_id, step }: Order, isFollowed: boolean): Order | undefined {
  const isUnpaid = step === 'sign' && !isFollowed;
  const { data } = useQuery({
    queryKey: ['breeding', 'unpaid-order', order_id],
    queryFn: ({ signal }) =>
      callFunction('orders', {
        body: { action: 'get', order_id },
        auth: 'wallet',
        answer: OrderAnswer,
        signal,
      }),
    enabled: useWallet().hasToken && isUnpaid,
    refetchInterval: ({ state }) => state.data?.order.step !== 'expired' && UNPAID_POLL_MS,
  });
  const isLate = data?.order.step === 'expired' || data?.order.notice === STILL_LOOKING;
  return isUnpaid && isLate ? data.order : undefined;
}

/** The order as the activity list last heard of it. */
export function useOrder(known: Order): FollowedOrder {
  const [shownAt] = useState(Date.now);
  // A wallet may never sign what is not sent, but a payment from the balance is about to go.
  const payment = useActivity().find(
    ({ itemId, state }) =>
      itemId === known.order_id && (state !== 'not_sent' || known.pay === 'balance'),
  );
  const detail = payment?.detail;
  const heard = useMemo(() => v.safeParse(Order, detail), [detail]);
  const isFollowed = payment?.state === 'unconfirmed' || payment?.state === 'not_sent';
  // A record that has ended is asked about no more, so a list may know better.
  const isKnownNewer =
    !isFollowed &&
    (known.asset_id !== null || known.step === 'refunded' || known.step === 'expired');
  const order = heard.success && !isKnownNewer ? heard.output : known;
  const late = useLateOrder(order, isFollowed);
  return { order: late ?? order, readAt: payment?.updatedAt ?? shownAt, payment };
}
