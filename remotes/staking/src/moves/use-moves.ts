import { toast } from '@bananas/host';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { historyKey } from '../history/use-history';
import type { ActiveStake } from '../stakes/active-stake';
import { serverNow, type ClockOffset } from '../stakes/server-clock';
import { hasLeft } from '../stakes/stake-list';
import { moveKey, type Move, type MoveAction } from './move';
import { runMove, type Setback } from './run-move';
import { toastOutcome } from './toast-outcome';
import { verifyWallet } from './verify-wallet';

/** A list, even of one, is the work of an All button. */
export type MakeMove = (action: MoveAction, target: ActiveStake | readonly ActiveStake[]) => void;

/** How far an All button has come, and once it is over, what it could not do. */
export interface BatchState {
  action: MoveAction;
  sent: number;
  total: number;
  setbacks?: Setback[];
}

interface Moves {
  makeMove: MakeMove;
  batch: BatchState | undefined;
  dismissBatch: () => void;
}

const NOTHING_TO_DO = {
  stake: 'No stakeable NFTs for this filter',
  claim: 'No pending rewards to claim',
  unstake: 'No unlocked stakes for this filter',
};

export function useMoves(account: string, clock: ClockOffset): Moves {
  const queries = useQueryClient();
  const [batch, setBatch] = useState<BatchState>();

  const { mutate } = useMutation({
    mutationKey: moveKey(account),
    mutationFn: async (move: Move) => {
      const report = (sent: number, setbacks?: Setback[]): void => {
        if (move.all) setBatch({ action: move.action, sent, total: move.stakes.length, setbacks });
      };
      const outcome = await runMove(queries, account, move, report);
      if (hasLeft(queries, account)) return;
      report(move.stakes.length, outcome.setbacks);
      toastOutcome(move, outcome);
      if (outcome.credited > 0n) void queries.invalidateQueries({ queryKey: historyKey(account) });
    },
  });

  async function start(move: Omit<Move, 'at'>): Promise<void> {
    if (move.stakes.length === 0) toast.info(NOTHING_TO_DO[move.action]);
    else if (await verifyWallet()) mutate({ ...move, at: serverNow(clock) });
  }

  return {
    makeMove: (action, target) =>
      void start(
        'nftId' in target ? { action, stakes: [target] } : { action, stakes: target, all: true },
      ),
    batch,
    dismissBatch: () => setBatch(undefined),
  };
}
