import { type Order, OrdersAnswer } from '../../contract/orders';
import { callFunction, FOLLOWS_HOLDINGS, useWallet } from '@bananas/host';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

/** Newest first. It waits for a wallet token, so that no wallet opens unasked. */
export function useOrders(account: string): UseInfiniteQueryResult<Order[]> {
  const { hasToken } = useWallet();
  return useInfiniteQuery({
    queryKey: ['breeding', 'orders', account],
    queryFn: ({ pageParam, signal }) =>
      callFunction('orders', {
        body: { action: 'list', account, before: pageParam || undefined },
        auth: 'wallet',
        answer: OrdersAnswer,
        signal,
      }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ orders }) => orders),
    enabled: hasToken,
    meta: FOLLOWS_HOLDINGS,
  });
}
