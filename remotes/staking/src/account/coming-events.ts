import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { formatCount } from '@bananas/domain/text/format-count';
import { DAY_SECONDS } from '@bananas/domain/time';
import { PERIOD_SECONDS, PERIODS } from '../../contract/staking-rules';
import { type ActiveStake, ageAt, earning, periodAt } from '../stakes/active-stake';
import { rateTable } from '../stakes/totals';
import { FORECAST_MONTHS } from './forecast';

/** The unlocks or the halvings of one day. */
export interface ComingEvent {
  /** The same in every calendar file, so that a newer file updates an older one's events. */
  id: string;
  kind: 'unlock' | 'halving';
  /** When the last of them has happened. */
  at: number;
  count: number;
  /** What the account earns a day afterwards. */
  perDay: bigint;
}

/** Soonest first, as far ahead as the forecast goes. Days are UTC's, which no change of clocks moves. */
export function comingEvents(
  stakes: readonly ActiveStake[],
  now: number,
  power: number,
): ComingEvent[] {
  const days = new Map<string, Omit<ComingEvent, 'perDay'> & { drop: bigint }>();
  function add(kind: ComingEvent['kind'], at: number, drop: bigint): void {
    const id = `${kind}-${Math.floor(at / DAY_SECONDS)}`;
    const day = days.get(id) ?? { id, kind, at, count: 0, drop: 0n };
    days.set(id, {
      id,
      kind,
      at: Math.max(at, day.at),
      count: day.count + 1,
      drop: day.drop + drop,
    });
  }

  const ratesOf = rateTable(power);
  let perDay = 0n;
  for (const stake of earning(stakes)) {
    if (stake.unlockAt > now) add('unlock', stake.unlockAt, 0n);
    const first = periodAt(stake, now);
    perDay += ratesOf(stake, first).perDay;
    for (let period = first; period < Math.min(first + FORECAST_MONTHS, PERIODS); period += 1) {
      const at = now - ageAt(stake, now) + (period + 1) * PERIOD_SECONDS;
      add('halving', at, ratesOf(stake, period).perDay - ratesOf(stake, period + 1).perDay);
    }
  }
  return [...days.values()]
    .toSorted((a, b) => a.at - b.at)
    .map(({ drop, ...event }) => ({ ...event, perDay: (perDay -= drop) }));
}

export function describeEvent({ kind, count, perDay }: ComingEvent): {
  title: string;
  detail: string;
} {
  const stakes = count === 1 ? '1 stake' : `${formatCount(count)} stakes`;
  const verb = `${kind === 'unlock' ? 'unlock' : 'halve'}${count === 1 ? 's' : ''}`;
  return {
    title: `${stakes} ${verb}`,
    detail:
      kind === 'unlock'
        ? 'Unstake, or stay and keep earning.'
        : `You then earn ${formatEstimate(perDay)} BANANAS a day.`,
  };
}
