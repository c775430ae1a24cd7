import { HISTORY_CALL, type HistoryCursor, type HistoryItem } from '@bananas/domain/wire/history';
import { callFunction, FOLLOWS_HOLDINGS, useWallet } from '@bananas/host';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

const FIRST_PAGE: HistoryCursor = {};

/** All that moved the off-chain balance. It waits for a wallet token, so that it never opens the wallet. */
export function useHistory(account: string): UseInfiniteQueryResult<HistoryItem[]> {
  return useInfiniteQuery({
    queryKey: ['staking', 'history', account],
    queryFn: ({ pageParam: before, signal }) =>
      callFunction(HISTORY_CALL, { before, balance: 'off_chain' }, { signal }),
    initialPageParam: FIRST_PAGE,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    enabled: useWallet().hasToken,
    meta: FOLLOWS_HOLDINGS,
  });
}
