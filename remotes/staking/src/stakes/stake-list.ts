import { ListAnswer } from '@bananas/domain/wire/staking';
import { callFunction, FOLLOWS_HOLDINGS } from '@bananas/host';
import type { QueryClient, UseQueryOptions } from '@tanstack/react-query';
import { toActiveStake, toSeconds, type ActiveStake } from './active-stake';
import { readClock, type ClockOffset } from './server-clock';

const FIRST_ROWS = 24;
const STALE_MS = 15_000;

export interface StakeList {
  /** Newest first. */
  stakes: readonly ActiveStake[];
  /** How many stakes are still to be loaded. */
  missing: number;
  /** While some are missing: the staked NFTs with the highest ids, highest first. */
  highestNftIds: readonly string[] | undefined;
  /** Set while `stakes` is all that the server holds under this version. */
  version: string | undefined;
  /** Claimed and not yet withdrawn. */
  balance: bigint;
  minWithdrawal: bigint;
  power: number;
  clock: ClockOffset;
}

export function stakeListKey(account: string): string[] {
  return ['staking', 'stakes', account];
}

/** The shell empties the cache when an account leaves. Work that outlives it must then stop. */
export function hasLeft(queries: QueryClient, account: string): boolean {
  return queries.getQueryData(stakeListKey(account)) === undefined;
}

async function fetchList(
  owner: string,
  signal: AbortSignal,
  { known, limit }: { known?: StakeList; limit?: number },
): Promise<StakeList> {
  const body = { action: 'list', owner, known_version: known?.version, limit };
  const answer = await callFunction('staking', { body, answer: ListAnswer, signal });
  const stakes =
    known && answer.unchanged
      ? known.stakes
      : answer.stakes.map((stake) => toActiveStake(stake, toSeconds(answer.now)));
  const missing = answer.count - stakes.length;
  return {
    stakes,
    missing,
    highestNftIds: missing === 0 ? undefined : answer.highest_nft_ids,
    version: missing === 0 ? answer.version : undefined,
    balance: answer.pending_units,
    minWithdrawal: answer.min_withdrawal_units,
    power: answer.total_power,
    clock: readClock(answer.now, known?.clock),
  };
}

export function stakeListQuery(account: string): UseQueryOptions<StakeList> {
  return {
    queryKey: stakeListKey(account),
    queryFn: async ({ client, queryKey, signal }) => {
      let known = client.getQueryData<StakeList>(queryKey);
      if (!known) {
        known = await fetchList(account, signal, { limit: FIRST_ROWS });
        if (known.missing === 0) return known;
        client.setQueryData(queryKey, known);
      }
      return fetchList(account, signal, { known });
    },
    staleTime: ({ state }) => (state.data?.version ? STALE_MS : 0),
    refetchInterval: 30_000,
    // A phone's timers stand still while it sleeps, so the clock must be read again.
    refetchOnWindowFocus: 'always',
    // A refunded order changes the balance from another remote.
    meta: FOLLOWS_HOLDINGS,
    structuralSharing: false,
  };
}
