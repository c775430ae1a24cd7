import { announceHoldings, toast } from '@bananas/host';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { historyKey } from '../history/use-history';
import { verifyWallet } from '../moves/verify-wallet';
import { hasLeft, stakeListKey } from '../stakes/stake-list';
import { followWithdrawal, type WithdrawalState } from './follow-withdrawal';

/** A withdrawal that the server has not taken yet. */
export type Attempt = { state: 'sending' } | Exclude<WithdrawalState, { state: 'sent' | 'queued' }>;

export interface Withdraw {
  attempt: Attempt | undefined;
  /** Whether `attempt` may still go through. */
  busy: boolean;
  withdraw: (units: bigint) => void;
  forget: () => void;
}

function announce(news: WithdrawalState): void {
  if (news.state === 'sent') {
    toast.success(`Withdraw sent. Txid: ${news.txid}`);
    announceHoldings();
  } else if (news.state === 'queued') {
    const description = news.notice ?? 'It goes out by itself, even if you close this page.';
    toast.info('Withdrawal queued', { description });
  } else if (news.state === 'refused') {
    toast.error(news.reason);
  } else if (news.state === 'unconfirmed') {
    toast.info('Check your history for this withdrawal', { description: news.reason });
  }
}

export function useWithdraw(account: string, onTaken: () => void): Withdraw {
  const queries = useQueryClient();
  const [attempt, setAttempt] = useState<Attempt>();

  async function withdraw(units: bigint): Promise<void> {
    setAttempt({ state: 'sending' });
    if (!(await verifyWallet())) return setAttempt(undefined);

    let taken = false;
    await followWithdrawal(account, units, {
      stopped: () => hasLeft(queries, account),
      onChange: (news) => {
        announce(news);
        for (const queryKey of [stakeListKey(account), historyKey(account)]) {
          void queries.invalidateQueries({ queryKey });
        }
        // From there on the dialog may be about another withdrawal.
        if (taken) return;
        if (news.state !== 'sent' && news.state !== 'queued') return setAttempt(news);
        taken = true;
        setAttempt(undefined);
        onTaken();
      },
    });
  }

  return {
    attempt,
    busy: attempt?.state === 'sending' || attempt?.state === 'unanswered',
    withdraw: (units) => void withdraw(units),
    forget: () => setAttempt(undefined),
  };
}
