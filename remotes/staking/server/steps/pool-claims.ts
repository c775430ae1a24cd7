import { defineStep } from '@bananas/backend';
import { changePool, lockPool } from '../pool';

/** Fewer cost a reader next to nothing, and are not worth making claims wait. */
const MOST_ROWS = 100;

/** Moves claims' totals into the pool's row, when no stake or unstake has done so. */
export default defineStep({
  async run({ db, clock }) {
    const beyond = await db.query(`select from game.pool_claims offset ${MOST_ROWS} limit 1`);
    if (beyond.length === 0) return;
    await db.transaction(async (tx) => changePool(tx, await lockPool(tx, clock), []));
  },
});
