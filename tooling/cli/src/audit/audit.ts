import { queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps/deps';
import { FEES, readBalance } from '@bananas/backend/ledger/ledger';
import { formatAmount } from '@bananas/domain/money/amount';
import { auditBooks } from './audit-books';
import { auditPayments } from './audit-payments';
import { auditPayouts } from './audit-payouts';
import { openHistory } from './open-history';

export interface Audit {
  differences: string[];
  /** Worth a look, but possible in a sound game. */
  notes: string[];
}

/** Reconciles the database with itself and with the chain. It writes nothing. */
export async function audit(deps: Deps): Promise<Audit> {
  const books = await auditBooks(deps);
  const history = await openHistory(deps);
  const payouts = await auditPayouts(deps, history);
  const { differences, notes } = await auditPayments(deps, history);
  const fees = await readBalance(deps.db, FEES);
  if (fees > 0n) notes.push(`${formatAmount(fees)} BANANAS of fees are waiting to be burned.`);
  const grants = await queryOne<{ count: number; total: bigint }>(
    deps.db,
    'select count(*), sum(amount) as total from game.grants',
  );
  if (grants.count > 0) {
    notes.push(`${grants.count} grant(s) have credited ${formatAmount(grants.total)} BANANAS.`);
  }
  return { differences: [...books, ...payouts, ...differences], notes };
}
