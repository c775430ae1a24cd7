import type { Deps } from '@bananas/backend/deps';
import { auditBooks } from './audit-books';
import { auditPayments } from './audit-payments';
import { auditPayouts } from './audit-payouts';

export interface Audit {
  differences: string[];
  /** Worth a look, but possible in a sound game. */
  notes: string[];
}

/** Reconciles the database with itself and with the chain. It writes nothing. */
export async function audit(deps: Deps): Promise<Audit> {
  const books = await auditBooks(deps);
  const payouts = await auditPayouts(deps);
  const { differences, notes } = await auditPayments(deps);
  return { differences: [...books, ...payouts, ...differences], notes };
}
