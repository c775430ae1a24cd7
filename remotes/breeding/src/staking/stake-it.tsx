import { announceHoldings, callFunction, sendActivity, toast, useWallet } from '@bananas/host';
import { AGES_CALL } from '@bananas/staking/contract/calls';
import { describeResults } from '@bananas/staking/contract/describe-results';
import { StakeAnswer } from '@bananas/staking/contract/staking';
import { Button } from '@bananas/ui/controls/button';
import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { Check, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';

async function stake(owner: string | null, id: string): Promise<void> {
  const { answer } = await sendActivity({
    kind: 'stake',
    title: `Stake #${id}`,
    name: 'staking',
    body: { action: 'stake', owner, nft_id: id },
    answer: StakeAnswer,
    failure: 'Stake failed',
    outcome: ({ results }) => ({ state: 'done', ...describeResults('stake', results).outcome }),
  });
  if (!answer) return;
  toast.success(describeResults('stake', answer.results).outcome.message);
  announceHoldings();
}

/** `id` is null until a node has told it. The server checks on chain what it is and whose. */
export function StakeIt({ id }: { id: string | null }): ReactNode {
  const { account } = useWallet();
  const isStaked = useQuery({
    queryKey: ['breeding', 'is-staked', id],
    queryFn: id
      ? ({ signal }) => callFunction(AGES_CALL, { action: 'ages', nft_ids: [id] }, { signal })
      : skipToken,
    select: ({ ages }) => ages.some(({ is_active }) => is_active),
    staleTime: 0,
  });
  // The wallet's dialog shows a proof that fails, and the host anything later.
  const { mutate, isPending } = useMutation({
    mutationFn: (nftId: string) => stake(account, nftId).then(() => isStaked.refetch()),
  });
  return (
    <Button
      variant="leaf"
      busy={isPending}
      disabled={!id || isStaked.data}
      onClick={() => id && mutate(id)}
    >
      {!isPending && (isStaked.data ? <Check /> : <Sprout />)}
      {isStaked.data ? 'Staked' : 'Stake it'}
    </Button>
  );
}
