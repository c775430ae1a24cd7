import { AccountAnswer } from '../../contract/admin';
import { LedgerAnswer, type LedgerEntry } from '@bananas/domain/wire/ledger';
import { type Order, OrdersAnswer } from '@bananas/domain/wire/order';
import type { AnswerSchema } from '@bananas/host';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import type * as v from 'valibot';
import { readAdmin, REFRESH_SECONDS } from '../api/views';

interface Account {
  summary: UseQueryResult<v.InferOutput<typeof AccountAnswer>>;
  history: UseInfiniteQueryResult<LedgerEntry[]>;
  orders: UseInfiniteQueryResult<Order[]>;
}

function usePages<Page extends { next: string | null }, Item>(
  query: { view: string; account: string },
  answer: AnswerSchema<Page>,
  itemsOf: (page: Page) => Item[],
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey: ['account', query],
    queryFn: ({ pageParam: before }) => readAdmin({ ...query, ...(before && { before }) }, answer),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap(itemsOf),
    refetchInterval: REFRESH_SECONDS * 1000,
  });
}

export function useAccount(account: string): Account {
  return {
    summary: useQuery({
      queryKey: ['account', account],
      queryFn: () => readAdmin({ view: 'account', account }, AccountAnswer),
      refetchInterval: REFRESH_SECONDS * 1000,
    }),
    history: usePages({ view: 'ledger', account }, LedgerAnswer, (page) => page.entries),
    orders: usePages({ view: 'orders', account }, OrdersAnswer, (page) => page.orders),
  };
}
