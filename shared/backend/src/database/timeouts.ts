import { errorCode } from '@bananas/domain/errors';
import { Refusal } from '../errors/refusal';

export interface Timeouts {
  /** How long a transaction may wait for its own caller. Postgres then ends it and frees its locks. */
  idleMs: number;
  lockMs: number;
  statementMs: number;
}

/** A lock is waited for longer than a stalled caller can keep it, so only that caller fails. */
export const FUNCTION_TIMEOUTS: Timeouts = { idleMs: 3_000, lockMs: 6_000, statementMs: 10_000 };

/** They last for one transaction: a pooler shares each session, and refuses them as startup options. */
export function setLocalTimeouts({ idleMs, lockMs, statementMs }: Timeouts): string {
  return `set local idle_in_transaction_session_timeout = ${idleMs};
    set local lock_timeout = ${lockMs};
    set local statement_timeout = ${statementMs}`;
}

/** By SQLSTATE. */
const CAUSES = new Map<unknown, string>([
  ['25P03', 'The server stalled on this request'],
  ['40P01', 'The database is busy with another request'],
  ['55P03', 'The database is busy with another request'],
  ['57014', 'The database took too long'],
]);

export function databaseBusy(cause: string): Refusal {
  // 503 database_busy: The database is away or timed out. Repeat it with the same `request_id`.
  return new Refusal(503, 'database_busy', `${cause}. Please try again.`);
}

/** Undefined for an error that is no timeout. */
export function explainTimeout(error: unknown): Refusal | undefined {
  const cause = CAUSES.get(errorCode(error));
  return cause === undefined ? undefined : databaseBusy(cause);
}
