import { useEffect, useMemo, useState } from 'react';
import { serverNow } from './server-clock';
import type { StakeList } from './stake-list';
import { totalsOf, type Totals } from './totals';

/** A timer set for more than 24 days fires at once. */
const LONGEST_WAIT_SECONDS = 86_400;

/** Goes through the stakes when they change or the totals run out, not every second. */
export function useTotals({ stakes, power, clock }: StakeList): Totals {
  const [since, setSince] = useState(() => serverNow(clock));
  const totals = useMemo(() => totalsOf(stakes, since, power), [stakes, since, power]);

  useEffect(() => {
    const wait = Math.min(totals.validUntil - serverNow(clock), LONGEST_WAIT_SECONDS);
    const wake = (): void => setSince(Math.max(serverNow(clock), totals.at + 1));
    const timer = setTimeout(wake, wait * 1000);
    return () => clearTimeout(timer);
  }, [totals, clock]);
  return totals;
}
