import { formatAmount } from '@bananas/domain/money/amount';
import { toast } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActiveStake } from '../stakes/active-stake';
import { type StakeList, stakeListKey } from '../stakes/stake-list';
import { sendWithdrawal, useUnconfirmedWithdrawals } from '../withdraw/send-withdrawal';
import { useActions } from './use-actions';

interface Props {
  account: string;
  list: StakeList;
  claimable: readonly ActiveStake[];
}

/** Claims every stake, then withdraws the whole balance. It stops at a claim that is in doubt. */
export function ClaimAndWithdraw({ account, list, claimable }: Props): ReactNode {
  const queries = useQueryClient();
  const { claim } = useActions(account, list.clock);
  // The balance on screen may still include such a withdrawal.
  const isInDoubt = useUnconfirmedWithdrawals().some(({ received }) => !received);

  const { mutate, isPending } = useMutation({
    async mutationFn() {
      if (claimable.length > 0 && (await claim(claimable))?.stopped !== false) return;
      const balance = queries.getQueryData<StakeList>(stakeListKey(account))?.balance;
      if (balance === undefined) return;
      if (balance >= list.minWithdrawal) await sendWithdrawal(account, balance);
      else toast.info(`The smallest withdrawal is ${formatAmount(list.minWithdrawal)} BANANAS.`);
    },
  });

  const hasAny = claimable.length > 0 || list.balance > 0n;
  return (
    <Button
      busy={isPending}
      disabled={!hasAny || isInDoubt || list.missing > 0}
      onClick={() => mutate()}
    >
      <HandCoins /> Claim and withdraw
    </Button>
  );
}
