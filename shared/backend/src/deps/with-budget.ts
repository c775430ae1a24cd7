import type { Connection } from '@bananas/clients/connection';
import type { Queryable } from '../database/database';
import { Budget } from './cpu-budget';
import type { Deps } from './deps';

/** Gives a round its budget, and charges every request and SQL statement to it. */
export function withBudget(deps: Deps): Deps {
  const budget = new Budget(true);
  const metered = (connection: Connection): Connection => ({
    ...connection,
    onReply(length) {
      budget.spend('request');
      budget.spend('megabyte', length / 1e6);
    },
  });
  const counted = (inner: Queryable): Queryable => ({
    async query<Row>(text: string, params?: readonly unknown[]) {
      const rows = await inner.query<Row>(text, params);
      budget.spend('statement');
      budget.spend('row', rows.length);
      return rows;
    },
  });
  const { db } = deps;
  return {
    ...deps,
    budget,
    chain: metered(deps.chain),
    index: metered(deps.index),
    history: metered(deps.history),
    db: {
      ...counted(db),
      close: () => db.close(),
      transaction(work) {
        // Its beginning and its commit.
        budget.spend('statement', 2);
        return db.transaction((tx) => work({ ...counted(tx), script: (text) => tx.script(text) }));
      },
    },
  };
}
