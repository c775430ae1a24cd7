import { getTokenBalance } from '@bananas/clients/chain/token';
import { FOLLOWS_HOLDINGS, getConfig, useWallet } from '@bananas/host';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { chain } from '../chain/connections';

const REFRESH_MS = 30_000;

/** The BANANAS in the connected wallet, on chain. */
export function useBalance(): UseQueryResult<bigint> {
  const { account } = useWallet();
  return useQuery({
    queryKey: ['breeding', 'balance', account],
    queryFn: account
      ? () => getTokenBalance(chain(), getConfig().tokenContract, account)
      : skipToken,
    refetchInterval: REFRESH_MS,
    retry: false,
    meta: FOLLOWS_HOLDINGS,
  });
}
