import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { getTokenBalance } from 'bananas/clients/chain/token';
import { callFunction, getConfig } from 'bananas/host';
import * as v from 'valibot';

const StakeList = v.object({ stakes: v.array(v.object({ rarity_key: v.string() })) });

export interface CollectorFigures {
  /** BANANAS on chain, in units. */
  balance: bigint;
  /** The rarity of each staked NFT. */
  staked: string[];
}

export function useCollector(account: string): UseQueryResult<CollectorFigures> {
  return useQuery({
    queryKey: ['leaderboard', 'collector', account],
    queryFn: async ({ signal }) => {
      const { chainHosts: hosts, tokenContract } = getConfig();
      const body = { action: 'list', owner: account };
      const [balance, { stakes }] = await Promise.all([
        getTokenBalance({ hosts, signal }, tokenContract, account),
        callFunction('staking', { body, answer: StakeList, signal }),
      ]);
      return { balance, staked: stakes.map(({ rarity_key }) => rarity_key.toLowerCase()) };
    },
  });
}
