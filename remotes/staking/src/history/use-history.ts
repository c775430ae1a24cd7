import { callFunction, FOLLOWS_HOLDINGS, useWallet } from '@bananas/host';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { HistoryAnswer, type HistoryEntry } from '../../contract/history';

export function historyKey(account: string): string[] {
  return ['staking', 'history', account];
}

/** Waits for a wallet token, so that reading it never opens the wallet. */
export function useHistory(account: string): UseInfiniteQueryResult<HistoryEntry[]> {
  return useInfiniteQuery({
    queryKey: historyKey(account),
    queryFn: ({ pageParam, signal }) =>
      callFunction('staking', {
        body: { action: 'history', owner: account, before: pageParam || undefined },
        auth: 'wallet',
        answer: HistoryAnswer,
        signal,
      }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ entries }) => entries),
    enabled: useWallet().hasToken,
    meta: FOLLOWS_HOLDINGS,
  });
}
