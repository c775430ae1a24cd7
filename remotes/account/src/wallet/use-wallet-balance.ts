import { getTokenBalance } from '@bananas/clients/chain/token';
import { loggedConnection } from '@bananas/clients/logged-connection';
import { FOLLOWS_HOLDINGS, getConfig, performanceLog } from '@bananas/host';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

const REFRESH_MS = 30_000;

/** The BANANAS that the account holds on chain. */
export function useWalletBalance(account: string): UseQueryResult<bigint> {
  const { chainHosts, tokenContract } = getConfig();
  return useQuery({
    queryKey: ['account', 'balance', account],
    queryFn: () =>
      getTokenBalance(
        loggedConnection('chain', chainHosts, performanceLog),
        tokenContract,
        account,
      ),
    staleTime: 0,
    refetchInterval: REFRESH_MS,
    retry: false,
    meta: FOLLOWS_HOLDINGS,
  });
}
