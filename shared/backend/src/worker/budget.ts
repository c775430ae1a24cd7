import type { Connection } from '@bananas/clients/connection';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps';

/**
 * A hosted request can count on one second of CPU, and cannot read how much it has used. So a round
 * adds up what its work is known to cost, in milliseconds, as measured under Deno from cold.
 */
const COST_MS = { request: 1.5, megabyte: 10.5, statement: 0.6, row: 0.01, signing: 5 };
/** The first signature sets the curve up. */
const FIRST_SIGNING_MS = 120;

/** Each kind of work stops when the round has spent this much, which leaves room for those after it. */
const LIMIT_MS = { blocks: 150, settling: 190, signing: 330, other: 400 };

/** The CPU that one worker round may use. What it leaves undone waits for the next round. */
export class Budget {
  /** Whether it has turned any work away. */
  hasRunOut = false;
  private spentMs = 0;
  private hasSigned = false;

  /** Outside a round there is no limit: a request's own work is bounded by its size. */
  constructor(private readonly isLimited: boolean) {}

  spend(on: keyof typeof COST_MS, count = 1): void {
    this.spentMs += COST_MS[on] * count;
    if (on !== 'signing' || this.hasSigned) return;
    this.hasSigned = true;
    this.spentMs += FIRST_SIGNING_MS;
  }

  allows(work: keyof typeof LIMIT_MS): boolean {
    const isAllowed = !this.isLimited || this.spentMs < LIMIT_MS[work];
    this.hasRunOut ||= !isAllowed;
    return isAllowed;
  }
}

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
