import { formatCount } from '@bananas/domain/text/format-count';
import { formatDuration } from '@bananas/domain/text/format-time';
import type { Deps } from '../deps/deps';
import { causeOf } from './cause-of';
import { type Check, defineCheck } from './check';

/** Five times WAX's finality, which is the longest that any step should take. */
export const STUCK_AFTER_SECONDS = 15 * 60;
/** A node that refuses one try often takes the next. */
const PATIENCE_SECONDS = 60;
/** An alert has room for about this many. */
const MAX_NOTICES = 5;

export interface WaitingItem {
  created_at: Date;
  /** Why its last try failed. */
  notice: string | null;
}

export function secondsWaiting({ created_at }: WaitingItem, now: number): number {
  return Math.floor((now - created_at.getTime()) / 1000);
}

export function isStuck(item: WaitingItem, now: number): boolean {
  return item.notice !== null || secondsWaiting(item, now) > STUCK_AFTER_SECONDS;
}

interface Queue extends Pick<Check, 'title' | 'remedy'> {
  /** Such as `['order is', 'orders are']`. */
  subjects: readonly [one: string, many: string];
  /** All that waits, oldest first. */
  list: (deps: Deps) => Promise<WaitingItem[]>;
}

/** A check that fails while any item of a queue is stuck. */
export function defineQueueCheck({ subjects: [one, many], list, ...texts }: Queue): Check {
  return defineCheck({
    ...texts,
    patienceSeconds: PATIENCE_SECONDS,
    async run(deps) {
      const now = deps.clock.real();
      const stuck = (await list(deps)).filter((item) => isStuck(item, now));
      const [oldest] = stuck;
      if (!oldest) return undefined;
      const count = `${formatCount(stuck.length)} ${stuck.length === 1 ? one : many} stuck.`;
      const why = oldest.notice ? `, and its player reads "${oldest.notice}"` : '.';
      const first = `The oldest has waited ${formatDuration(secondsWaiting(oldest, now))}${why}`;

      const notices = new Map([[causeOf(oldest.notice ?? ''), first]]);
      for (const { notice } of stuck) {
        if (!notice || notices.has(causeOf(notice)) || notices.size === MAX_NOTICES) continue;
        notices.set(causeOf(notice), `Another player reads "${notice}"`);
      }
      return { sentence: [count, ...notices.values()].join(' '), causes: [...notices.keys()] };
    },
  });
}
