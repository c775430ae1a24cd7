import { useMemo } from 'react';
import { serverNow } from '../stakes/server-clock';
import type { StakeList } from '../stakes/stake-list';
import type { Totals } from '../stakes/totals';
import { type ComingEvent, comingEvents } from './coming-events';

/** The totals are worked out again whenever a stake halves or unlocks, and these with them. */
export function useComingEvents(
  { stakes, power, clock }: StakeList,
  { at }: Totals,
): ComingEvent[] {
  return useMemo(
    () => comingEvents(stakes, Math.max(at, serverNow(clock)), power),
    [stakes, at, clock, power],
  );
}
