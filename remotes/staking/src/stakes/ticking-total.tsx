import { formatAmount } from '@bananas/domain/money/amount';
import type { ReactNode } from 'react';
import { type ClockOffset, useServerNow } from './server-clock';
import { totalPending, type Sums } from './totals';

export function TickingTotal({ totals, clock }: { totals: Sums; clock: ClockOffset }): ReactNode {
  return <span>{formatAmount(totalPending(totals, useServerNow(clock)), 4, 4)}</span>;
}
