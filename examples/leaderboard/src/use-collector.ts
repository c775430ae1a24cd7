import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { getTokenBalance } from 'bananas/clients/chain/token';
import { callFunction, getConfig } from 'bananas/host';
import * as v from 'valibot';

const StakeList = v.object({
  stakes: v.array(v.object({ rarity_key: v.string() })),
  next: v.optional(v.string()),
});

async function readRarities(
  owner: string,
  signal: AbortSignal,
  before?: string,
): Promise<string[]> {
  const body = { action: 'list', owner, before };
  const { stakes, next } = await callFunction('staking', { body, answer: StakeList, signal });
  const rarities = stakes.map(({ rarity_key }) => rarity_key.toLowerCase());
  return next ? [...rarities, ...(await readRarities(owner, signal, next))] : rarities;
}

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
      const [balance, staked] = await Promise.all([
        // The query retries both reads, so the connection must not.
        getTokenBalance({ hosts, signal, retries: 0 }, tokenContract, account),
        readRarities(account, signal),
      ]);
      return { balance, staked };
    },
  });
}
