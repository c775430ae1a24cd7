import { toDecimal } from '@bananas/domain/money/amount';
import Papa from 'papaparse';
import type { Day } from '../../contract/growth';

/** Oldest first, with exact amounts in BANANAS. */
export function toCsv(newestFirst: readonly Day[]): string {
  return Papa.unparse(
    newestFirst.toReversed().map((day) => ({
      day_utc: day.day,
      active_collectors: day.active_collectors,
      stakes: day.stakes,
      rewards: toDecimal(day.rewards_units),
      withdrawals: day.withdrawals,
      withdrawn: toDecimal(day.withdrawn_units),
      breeds: day.breeds,
      burns: day.burns,
      burned: toDecimal(day.burned_units),
    })),
  );
}
