import { useEffect, useMemo, useState } from 'react';
import { serverNow } from './server-clock';
import type { StakeList } from './stake-list';
import { totalsOf, type Totals } from './totals';

/** A timer's delay wraps around at 24 days, either side of zero. */
const LONGEST_WAIT_SECONDS = 86_400;

/** Goes through the stakes when they change or the totals run out, not every second. */
export function useTotals({ stakes, power, powerNow, clock }: StakeList): Totals {
  const [since, setSince] = useState(() => serverNow(clock));
  const totals = useMemo(
    () => totalsOf(stakes, since, power, powerNow),
    [stakes, since, power, powerNow],
  );

  useEffect(() => {
    const left = Math.max(totals.validUntil - serverNow(clock), 0);
    const wake = (): void => setSince(Math.max(serverNow(clock), totals.at + 1));
    const timer = setTimeout(wake, Math.min(left, LONGEST_WAIT_SECONDS) * 1000);
    return () => clearTimeout(timer);
  }, [totals, clock]);
  return totals;
}
