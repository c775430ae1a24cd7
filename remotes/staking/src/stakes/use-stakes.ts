import { useMutationState, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { applyMove, isMove, moveKey } from '../moves/move';
import { describeLoad, type Load } from '../panel/load';
import { stakeListQuery, type StakeList } from './stake-list';

export interface Stakes extends Load {
  list: StakeList | undefined;
  /** Whether a Stake All, Claim All or Unstake All is under way. */
  batching: boolean;
}

/** The server's list with the moves under way laid over it. One that fails just stops being laid. */
export function useStakes(account: string): Stakes {
  const underWay = useMutationState({
    filters: { mutationKey: moveKey(account), status: 'pending' },
    select: ({ state }) => state.variables,
  });
  const moves = useMemo(() => underWay.filter(isMove), [underWay]);
  // A poll that crossed a move's answer would count its credit twice.
  const query = useQuery({ ...stakeListQuery(account), enabled: moves.length === 0 });
  const { data } = query;

  const known = data?.stakes;
  const stakes = useMemo(() => moves.reduce(applyMove, known ?? []), [known, moves]);
  return {
    list: data && { ...data, stakes },
    batching: moves.some(({ all }) => all),
    ...describeLoad('stakes', query, data?.missing === 0),
  };
}
