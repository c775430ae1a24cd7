import { defineStep } from '@bananas/backend';
import { lockPool } from '../pool';
import { RECOVERABLE, takeBack } from '../take-back';

/** Takes back overpayments that their owners' balances did not cover when they were found. */
export default defineStep({
  async run(deps) {
    const { db, clock } = deps;
    if ((await db.query(`select ${RECOVERABLE} limit 1`)).length === 0) return;
    await db.transaction(async (tx) => {
      await lockPool(tx, clock);
      await takeBack(tx, deps);
    });
  },
});
