import { TotalsAnswer } from '@bananas/staking/contract/totals';
import { callFunction, FOLLOWS_HOLDINGS } from '@bananas/host';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

const REFRESH_MS = 3 * 60_000;

export function useTotals(): UseQueryResult<TotalsAnswer> {
  return useQuery({
    queryKey: ['showcase', 'totals'],
    queryFn: ({ signal }) =>
      callFunction('staking', { body: { action: 'totals' }, answer: TotalsAnswer, signal }),
    meta: FOLLOWS_HOLDINGS,
    refetchInterval: REFRESH_MS,
  });
}
