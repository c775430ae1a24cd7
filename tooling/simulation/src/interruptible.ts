import type { Database, Transaction } from '@bananas/backend/database/database';
import type { World } from '@bananas/sandbox/world/world';
import type { Scheduler } from './scheduler';

const DEATH = new Error('The process died inside a transaction');

/**
 * Every statement and commit is a step. A transaction can die and roll back but is never paused:
 * races inside one need a Postgres server, and have their own tests.
 */
export function interruptibleDatabase(db: Database, scheduler: Scheduler): Database {
  function mortal(tx: Transaction, onQuery: (text: string) => void): Transaction {
    return {
      ...tx,
      async query(text, params) {
        onQuery(text);
        return tx.query(text, params);
      },
    };
  }
  return {
    ...db,
    async query(text, params) {
      await scheduler.step(text);
      return db.query(text, params);
    },
    async transaction(work) {
      await scheduler.step('begin');
      let last = '';
      try {
        const result = await db.transaction(async (tx) => {
          const value = await work(mortal(tx, (text) => (last = text)));
          if (scheduler.isFatal(`before the commit of: ${last}`)) throw DEATH;
          return value;
        });
        await scheduler.step(`after the commit of: ${last}`);
        return result;
      } catch (error) {
        if (error === DEATH) return scheduler.die();
        throw error;
      }
    },
  };
}

/** A broadcast is a step on each side. So is each look at the head, which may then grow stale. */
export function interruptibleFetch(world: World, scheduler: Scheduler): typeof fetch {
  return async (input, init) => {
    const route = typeof input === 'string' ? input.slice(input.lastIndexOf('/') + 1) : '';
    if (route === 'send_transaction') await scheduler.step(`before ${route}`);
    const response = await world.fetch(input, { ...init, signal: null });
    if (route === 'send_transaction' || route === 'get_info')
      await scheduler.step(`after ${route}`);
    return response;
  };
}
