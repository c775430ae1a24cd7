import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';
import { describeShortfall } from './describe-shortfall';
import { useBalance } from './use-balance';
import { covers, useFunds } from './use-funds';

/** Nothing while either the wallet or the off-chain balance may cover the price. */
export function Shortfall({ price }: { price: bigint }): ReactNode {
  const { data: balance } = useBalance();
  const funds = useFunds();
  if (funds.isPending || covers(funds.data, price)) return null;
  const shortfall = balance !== undefined && describeShortfall(balance, price);
  return shortfall && <Notice tone="warning">{shortfall}</Notice>;
}
