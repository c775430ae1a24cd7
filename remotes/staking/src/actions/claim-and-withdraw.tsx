import { formatAmount } from '@bananas/domain/money/amount';
import { toast, useActivity } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { HandCoins } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { ActiveStake } from '../stakes/active-stake';
import { type StakeList, stakeListQuery } from '../stakes/stake-list';
import { sendWithdrawal, useUnconfirmedWithdrawals } from '../withdraw/send-withdrawal';
import { useActions } from './use-actions';

interface Props {
  account: string;
  list: StakeList;
  claimable: readonly ActiveStake[];
}

/** What became of the claims, where that keeps the withdrawal back. */
interface Halt {
  /** The record of a claim that got no answer. */
  awaited?: string | undefined;
}

/** Claims every stake, then withdraws the whole balance. It waits for a claim that is in doubt. */
export function ClaimAndWithdraw({ account, list, claimable }: Props): ReactNode {
  const queries = useQueryClient();
  const { claim } = useActions(account, list.clock);
  // The balance on screen may still include such a withdrawal.
  const isInDoubt = useUnconfirmedWithdrawals().some(({ received }) => !received);

  const run = useMutation({
    async mutationFn(stakes: readonly ActiveStake[]): Promise<Halt | undefined> {
      if (stakes.length > 0) {
        const outcome = await claim(stakes);
        if (!outcome) return undefined;
        if (outcome.stopped) return { awaited: outcome.doubt?.activityId };
      }
      // Another device may have withdrawn since this page last asked.
      const { balance } = await queries.fetchQuery({ ...stakeListQuery(account), staleTime: 0 });
      if (balance >= list.minWithdrawal) await sendWithdrawal(account, balance);
      else if (balance === 0n)
        toast.info('Your off-chain balance is empty, so nothing was withdrawn.');
      else toast.info(`The smallest withdrawal is ${formatAmount(list.minWithdrawal)} BANANAS.`);
      return undefined;
    },
  });
  const { mutate, data: halt, error } = run;
  const fate = useActivity().find(({ id }) => id === halt?.awaited)?.state;
  useEffect(() => {
    if (fate === 'done') mutate([]);
  }, [fate, mutate]);

  const isWaiting = fate === 'unconfirmed' || fate === 'done';
  const hasAny = claimable.length > 0 || list.balance > 0n;
  return (
    <>
      <Button
        busy={run.isPending || isWaiting}
        disabled={!hasAny || isInDoubt || list.missing > 0}
        onClick={() => mutate(claimable)}
      >
        <HandCoins /> Claim and withdraw
      </Button>
      {(halt ?? error) && (
        <Notice tone="warning" title="Nothing is withdrawn so far">
          {isWaiting
            ? 'The claim is not confirmed yet. If this page stays open, the withdrawal follows it.'
            : (error?.message ?? 'The claim did not go through, so the withdrawal was not sent.')}
        </Notice>
      )}
    </>
  );
}
