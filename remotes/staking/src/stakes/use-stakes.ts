import { announceHoldings } from '@bananas/host';
import { useMutationState, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useRef } from 'react';
import { powerWith } from '../../contract/projection';
import { applyAction, isStakeAction, actionKey } from './stake-action';
import { describeLoad, type LoadState } from '../lists/load-state';
import { stakeListQuery, type StakeList } from './stake-list';

export interface Stakes extends LoadState {
  list: StakeList | undefined;
  /** Whether a Stake All, Claim All or Unstake All is under way. */
  batching: boolean;
}

/** A stake that ends with no action here was sold or unstaked elsewhere: the wallet and history changed too. */
function useAnnounceEnded(list: StakeList | undefined): void {
  const last = useRef(list);
  useEffect(() => {
    const before = last.current;
    last.current = list;
    // Only a list that is fresh from the server has a version.
    if (!before || !list?.version || before.stakes === list.stakes) return;
    const kept = new Set(list.stakes.map(({ id }) => id));
    if (before.stakes.some(({ id }) => !kept.has(id))) announceHoldings();
  }, [list]);
}

/** The server's list with the pending actions applied. A failed one drops out, which undoes it. */
export function useStakes(account: string): Stakes {
  const underWay = useMutationState({
    filters: { mutationKey: actionKey(account), status: 'pending' },
    select: ({ state }) => state.variables,
  });
  const actions = useMemo(() => underWay.filter(isStakeAction), [underWay]);
  // A poll during a claim may include its credit, which the claim's answer would then add again.
  const query = useQuery({ ...stakeListQuery(account), enabled: actions.length === 0 });
  const { data } = query;
  useAnnounceEnded(data);

  const known = data?.stakes;
  const stakes = useMemo(() => actions.reduce(applyAction, known ?? []), [known, actions]);
  const ownPower = useMemo(() => powerWith(0, stakes), [stakes]);
  return {
    list: data && { ...data, stakes, powerNow: data.power + ownPower - data.ownPower },
    batching: actions.some(({ all }) => all),
    ...describeLoad('stakes', query, data?.missing === 0),
  };
}
