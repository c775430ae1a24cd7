import { callFunction } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { AgesAnswer, MAX_AGE_IDS } from '../../contract/staking';
import { describeLoad, type LoadState } from '../lists/load-state';
import type { Ages, UnstakedNft } from './unstaked-nfts';

const GROWING_POLL_MS = 15_000;

interface Known {
  ages: Ages;
  /** NFTs whose last stake has not ended yet, such as one that was just bought. */
  growing: ReadonlySet<string>;
}

const NOTHING_KNOWN: Known = { ages: new Map(), growing: new Set() };

/** An unstaked NFT does not age, so each is asked about once. One that has left `ids` is forgotten. */
async function readAges(ids: readonly string[], known: Known, signal: AbortSignal): Promise<Known> {
  const ages = new Map(ids.map((id) => [id, known.ages.get(id) ?? 0]));
  const growing = new Set<string>();
  const wanted = ids.filter((id) => !known.ages.has(id) || known.growing.has(id));
  for (let start = 0; start < wanted.length; start += MAX_AGE_IDS) {
    const body = { action: 'ages', nft_ids: wanted.slice(start, start + MAX_AGE_IDS) };
    const answer = await callFunction('staking', { body, answer: AgesAnswer, signal });
    for (const { nft_id, staked_seconds, is_active } of answer.ages) {
      ages.set(nft_id, staked_seconds);
      if (is_active) growing.add(nft_id);
    }
  }
  return { ages, growing };
}

export interface AgesLoad extends LoadState {
  ages: Ages;
}

/** The halvings stay with an NFT across owners, so only the server knows what it would earn. */
export function useAges(account: string, unstaked: readonly UnstakedNft[]): AgesLoad {
  const ids = useMemo(() => unstaked.map(({ nft }) => nft.id), [unstaked]);
  const query = useQuery<Known>({
    queryKey: ['staking', 'ages', account],
    queryFn: ({ client, queryKey, signal }) =>
      readAges(ids, client.getQueryData(queryKey) ?? NOTHING_KNOWN, signal),
    staleTime: Infinity,
    // While no list is watching, an NFT could be staked and unstaked unseen.
    gcTime: 0,
    refetchInterval: ({ state }) =>
      (state.error !== null || Boolean(state.data?.growing.size)) && GROWING_POLL_MS,
    structuralSharing: false,
  });
  const { data: { ages } = NOTHING_KNOWN, isFetching, isError, refetch } = query;
  const whole = useMemo(() => ids.every((id) => ages.has(id)), [ids, ages]);

  const isOutOfStep = !whole || ages.size !== ids.length;
  useEffect(() => {
    if (isOutOfStep && !isFetching && !isError) void refetch({ cancelRefetch: false });
  }, [isOutOfStep, ages, isFetching, isError, refetch]);
  return { ages, ...describeLoad('rates', query, whole) };
}
