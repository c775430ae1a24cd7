import {
  HISTORY_CALL,
  type HistoryCursor,
  type HistoryItem,
  MAX_HISTORY_PAGE,
} from '@bananas/domain/wire/history';
import { callFunction, FOLLOWS_HOLDINGS } from '@bananas/host';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

const PENDING_POLL_MS = 5000;
/** What takes longer is held up. The activity list then says when it ends. */
const QUICK_POLLS = 60;
/** For each page that is loaded, since a poll reads them all. */
const USUAL_POLL_MS = 120_000;
const START: HistoryCursor = {};

export function useHistory(account: string): UseInfiniteQueryResult<HistoryItem[]> {
  return useInfiniteQuery({
    queryKey: ['account', 'history', account],
    queryFn: ({ pageParam, signal }) =>
      callFunction(HISTORY_CALL, { before: pageParam }, { signal }),
    initialPageParam: START,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.dataUpdateCount < QUICK_POLLS &&
      state.data?.pages[0]?.items.some((item) => item.state === 'pending')
        ? PENDING_POLL_MS
        : USUAL_POLL_MS * (state.data?.pages.length ?? 1),
    meta: FOLLOWS_HOLDINGS,
  });
}

export async function readWholeHistory(): Promise<HistoryItem[]> {
  const all: HistoryItem[] = [];
  let before: HistoryCursor | null = START;
  while (before) {
    const page: { items: HistoryItem[]; next: HistoryCursor | null } = await callFunction(
      HISTORY_CALL,
      { before, limit: MAX_HISTORY_PAGE },
    );
    all.push(...page.items);
    before = page.next;
  }
  return all;
}
