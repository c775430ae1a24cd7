import { HistoryAnswer, type HistoryEntry } from '@bananas/domain/wire/history';
import { callFunction, useWallet } from '@bananas/host';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

const UNFINISHED_POLL_MS = 5000;

export function historyKey(account: string): string[] {
  return ['staking', 'history', account];
}

function isUnfinished({ state }: HistoryEntry): boolean {
  return state === 'pending' || state === 'sent';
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
    refetchInterval: ({ state }) =>
      state.data?.pages.some(({ entries }) => entries.some(isUnfinished)) && UNFINISHED_POLL_MS,
  });
}
