import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { AccountAnswer } from '../../contract/admin';
import { useRefreshMs } from '../api/resting';
import { readAdmin, REFRESH_SECONDS } from '../api/views';

export function useAccount(account: string): UseQueryResult<AccountAnswer> {
  return useQuery({
    queryKey: ['account', account],
    queryFn: () => readAdmin({ view: 'account', account }, AccountAnswer),
    refetchInterval: useRefreshMs(REFRESH_SECONDS),
  });
}
