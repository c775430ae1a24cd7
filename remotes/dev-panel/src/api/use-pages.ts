import type { AnswerSchema } from '@bananas/host';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useRefreshMs } from './resting';
import { readAdmin, REFRESH_SECONDS } from './views';

/** A view that comes in pages, newest first. `group` is what an action names to have it read again. */
export function usePages<Page extends { next: string | null }, Item>(
  group: string,
  query: Record<string, string>,
  answer: AnswerSchema<Page>,
  itemsOf: (page: Page) => Item[],
  seconds = REFRESH_SECONDS,
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey: [group, query],
    queryFn: ({ pageParam: before }) => readAdmin({ ...query, ...(before && { before }) }, answer),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap(itemsOf),
    refetchInterval: useRefreshMs(seconds),
  });
}
