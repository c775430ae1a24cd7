import type { Order } from '@bananas/domain/wire/orders';
import { useWallet } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { announceProgress } from './announce-progress';
import { getOrder } from './order-calls';

export const ORDERS_KEY = ['breeding', 'orders'];

export function orderKey({ order_id }: Order): string[] {
  return ['breeding', 'order', order_id];
}

export function isUnderway({ step }: Order): boolean {
  return step === 'payment' || step === 'draw' || step === 'mint';
}

export function isOver({ step }: Order): boolean {
  return step === 'done' || step === 'expired' || step === 'refunded';
}

function pollInterval(order: Order): number | false {
  if (isUnderway(order)) return (order.seconds_left ?? 0) > 20 ? 5000 : 1000;
  // A payment whose answer was lost may yet arrive, and so may the id of a minted NFT.
  return order.step === 'sign' || (order.outcome === 'mint' && !order.asset_id) ? 2000 : false;
}

/** Follows an order to its end. Every view of it shares one query, so each step is announced once. */
export function useOrder(known: Order): { order: Order; readAt: number } {
  const { hasToken } = useWallet();
  const { data, dataUpdatedAt } = useQuery({
    queryKey: orderKey(known),
    queryFn: async ({ client, queryKey, signal }) => {
      const order = await getOrder(known.order_id, signal);
      const before = client.getQueryData<Order>(queryKey) ?? known;
      announceProgress(before, order);
      if (before.step !== order.step) void client.invalidateQueries({ queryKey: ORDERS_KEY });
      return order;
    },
    initialData: known,
    staleTime: Infinity,
    enabled: hasToken,
    refetchInterval: ({ state }) => pollInterval(state.data ?? known),
  });
  return { order: data, readAt: dataUpdatedAt };
}
