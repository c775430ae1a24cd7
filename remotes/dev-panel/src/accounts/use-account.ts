import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { AccountAnswer } from '../../contract/admin';
import { readAdmin, REFRESH_SECONDS } from '../api/views';

export function useAccount(account: string): UseQueryResult<AccountAnswer> {
  return useQuery({
    queryKey: ['account', account],
    queryFn: () => readAdmin({ view: 'account', account }, AccountAnswer),
    refetchInterval: REFRESH_SECONDS * 1000,
  });
}
