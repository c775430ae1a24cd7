import { announceHoldings, toast } from '@bananas/host';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { serverNow, type ClockOffset } from '../stakes/server-clock';
import { hasDisconnected } from '../stakes/stake-list';
import {
  actionKey,
  type StakeAction,
  type ActionType,
  type StartAction,
} from '../stakes/stake-action';
import { runAction, type Outcome } from './run-action';
import { toastOutcome } from './toast-outcome';
import { verifyWallet } from '../wallet/verify-wallet';

/** The progress of Stake All, Claim All or Unstake All. `outcome` is set once it has ended. */
export interface BatchState {
  type: ActionType;
  sent: number;
  total: number;
  outcome?: Outcome | undefined;
}

interface Actions {
  startAction: StartAction;
  /** Claim All, for a caller that waits for it. Undefined when nothing was sent. */
  claim: (stakes: StakeAction['stakes']) => Promise<Outcome | undefined>;
  batch: BatchState | undefined;
  dismissBatch: () => void;
}

const NOTHING_TO_DO = {
  stake: 'No stakeable NFTs for this filter',
  claim: 'No pending rewards to claim',
  unstake: 'No unlocked stakes for this filter',
};

export function useActions(account: string, clock: ClockOffset): Actions {
  const queries = useQueryClient();
  const [batch, setBatch] = useState<BatchState>();

  const { mutateAsync } = useMutation({
    mutationKey: actionKey(account),
    mutationFn: async (action: StakeAction) => {
      const report = (sent: number, outcome?: Outcome): void => {
        if (action.all) setBatch({ type: action.type, sent, total: action.stakes.length, outcome });
      };
      const outcome = await runAction(queries, account, action, report);
      if (hasDisconnected(queries, account)) return undefined;
      report(action.stakes.length, outcome);
      toastOutcome(action, outcome);
      if (outcome.credited > 0n) announceHoldings();
      return outcome;
    },
    onError: (error) => toast.error(error.message),
  });

  async function start(action: Omit<StakeAction, 'at'>): Promise<Outcome | undefined> {
    if (action.stakes.length === 0) toast.info(NOTHING_TO_DO[action.type]);
    else if (await verifyWallet())
      return mutateAsync({ ...action, at: serverNow(clock) }).catch(() => undefined);
    return undefined;
  }

  return {
    startAction: (type, target) =>
      void start(
        'nftId' in target ? { type, stakes: [target] } : { type, stakes: target, all: true },
      ),
    claim: (stakes) => start({ type: 'claim', stakes, all: true }),
    batch,
    dismissBatch: () => setBatch(undefined),
  };
}
