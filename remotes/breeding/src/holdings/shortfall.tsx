import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';
import { describeShortfall } from './describe-shortfall';
import { useBalance } from './use-balance';

export function Shortfall({ price }: { price: bigint }): ReactNode {
  const { data: balance } = useBalance();
  const shortfall = balance !== undefined && describeShortfall(balance, price);
  return shortfall && <Notice tone="warning">{shortfall}</Notice>;
}
