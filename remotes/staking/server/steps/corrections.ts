import { defineStep } from '@bananas/backend/worker/step';
import { lockPool } from '../pool';
import { RECOVERABLE, takeBack } from '../take-back';

/** Takes back overpayments that their owners' balances did not cover when they were found. */
export default defineStep({
  order: 24,
  async run({ db, clock }) {
    if ((await db.query(`select ${RECOVERABLE} limit 1`)).length === 0) return;
    await db.transaction(async (tx) => takeBack(tx, (await lockPool(tx, clock)).now));
  },
});
