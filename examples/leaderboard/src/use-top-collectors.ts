import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Units } from 'bananas/domain/wire/values';
import { callFunction } from 'bananas/host';
import * as v from 'valibot';

const PLACES = 20;

const Top = v.object({ top: v.array(v.object({ owner: v.string(), per_day_now_units: Units })) });

export interface Collector {
  /** Collectors who earn the same share a rank. */
  rank: number;
  account: string;
  /** BANANAS a day, in units. */
  perDay: bigint;
}

/** The accounts whose stakes earn the most. The backend lists them in that order. */
export function useTopCollectors(): UseQueryResult<Collector[]> {
  return useQuery({
    queryKey: ['leaderboard', 'top'],
    queryFn: async ({ signal }) => {
      const body = { action: 'top', limit: PLACES };
      const { top } = await callFunction('staking', { body, answer: Top, signal });
      return top.map(({ owner, per_day_now_units: perDay }) => ({
        rank: 1 + top.findIndex((other) => other.per_day_now_units === perDay),
        account: owner,
        perDay,
      }));
    },
  });
}
