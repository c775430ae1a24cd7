import type { Database, Transaction } from '@bananas/backend/database/database';

/** Each statement is planned once, while the tables are still empty, so it must prefer an index. */
export const FAST_SESSION = `set plan_cache_mode = force_generic_plan; set enable_seqscan = off;
  set enable_bitmapscan = off; set jit = off; set synchronous_commit = off`;

/** A transaction does not keep other callers out: the scheduler sees to that. */
export function oneSession(session: Transaction & Pick<Database, 'close'>): Database {
  return {
    ...session,
    async transaction(work) {
      await session.query('begin');
      try {
        const result = await work(session);
        await session.query('commit');
        return result;
      } catch (error) {
        await session.query('rollback');
        throw error;
      }
    },
  };
}
