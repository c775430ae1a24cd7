import { useWallet } from '@bananas/host';
import type { ReactNode } from 'react';
import { LoadStatus } from '../lists/load-status';
import type { StakeList } from '../stakes/stake-list';
import { useStakes } from '../stakes/use-stakes';

export interface AccountStakes {
  account: string;
  list: StakeList;
  batching: boolean;
}

interface WithStakesProps {
  children: (stakes: AccountStakes) => ReactNode;
}

function Loading({ account, children }: WithStakesProps & { account: string }): ReactNode {
  const { list, batching, ...load } = useStakes(account);
  return (
    <>
      <LoadStatus {...load} loaded={0} things="stakes" />
      {list && load.whole && children({ account, list, batching })}
    </>
  );
}

/** Draws its children once every stake has loaded, since a sum over some of them would be wrong. */
export function WithStakes({ children }: WithStakesProps): ReactNode {
  const { account } = useWallet();
  return account && <Loading account={account}>{children}</Loading>;
}
