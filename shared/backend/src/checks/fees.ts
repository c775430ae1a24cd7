import { formatAmount } from '@bananas/domain/money/amount';
import { formatDuration } from '@bananas/domain/text/format-time';
import { defineCheck } from '../health/check';
import { secondsWaiting, STUCK_AFTER_SECONDS, type WaitingItem } from '../health/stuck';

/** It fails early enough for the operator to keep the promise of a burn within the hour. */
export default defineCheck({
  title: 'Fee burns',
  remedy: 'Fix the cause, then press Retry under "Jobs and orders" in the dev panel.',
  async run({ db, clock }) {
    const [burn] = await db.query<WaitingItem & { amount: bigint }>(
      `select created_at, notice, amount from game.jobs where kind = 'burn' and state = 'pending'`,
    );
    const seconds = burn ? secondsWaiting(burn, clock.real()) : 0;
    if (!burn || seconds <= STUCK_AFTER_SECONDS) return undefined;
    const fees = `${formatAmount(burn.amount, 2)} BANANAS of fees`;
    return `The burn of ${fees} has waited ${formatDuration(seconds)}. ${burn.notice ?? ''}`.trim();
  },
});
