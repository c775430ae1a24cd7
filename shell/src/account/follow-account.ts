import { followsHoldings, holdingsStore, NO_CHANGES, walletStore } from '@bananas/host/shell';
import { createStore, type StoreApi } from 'zustand';
import { dismissToasts } from '../toasts/show-toast';
import { queryClient } from './query-client';

/**
 * How many accounts have left; mounts start afresh with each. A first connection is no departure,
 * so that what a visitor began before connecting goes on.
 */
export const departureStore: StoreApi<number> = createStore(() => 0);

/** Invalidating alone would join a first read that is under way, and keep its older answer. */
async function readAgain(): Promise<void> {
  void queryClient.cancelQueries({
    predicate: (query) => followsHoldings(query) && query.state.data === undefined,
  });
  // A hidden tab reads what is stale when it is shown again.
  const refetchType = document.hidden ? 'none' : 'active';
  await queryClient.invalidateQueries({ predicate: followsHoldings, refetchType });
}

export function followAccount(): void {
  holdingsStore.subscribe(() => void readAgain());
  walletStore.subscribe(({ account }, last) => {
    if (last.account === null || account === last.account) return;
    queryClient.clear();
    holdingsStore.setState(NO_CHANGES);
    dismissToasts();
    departureStore.setState((count) => count + 1);
  });
}
