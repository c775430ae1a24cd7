import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';

const CODE = 'database_unavailable';
/** By SQLSTATE: a broken connection, spent resources, a shutdown, and a server that only reads. */
const OUTAGE = /^(08...|53...|57P0.|25006)$/;
/** As Node and Deno say it. */
const UNTRUSTED = /self.signed|unable to (verify|get)|UnknownIssuer/;

/** No `Refusal`: the cause may name the host, so it is for the log and the owner's commands. */
export function databaseUnavailable(cause: unknown): CodedError {
  const reason = errorMessage(cause, errorCode(cause));
  const hint = UNTRUSTED.test(reason) ? '. Give the authority that signed it as DATABASE_CA.' : '';
  return new CodedError(CODE, `The database is unavailable: ${reason}${hint}`, { cause });
}

export function isDatabaseUnavailable(error: unknown): boolean {
  return errorCode(error) === CODE;
}

/** Undefined for an error that is the statement's own. `lost` is what ended its connection. */
export function explainOutage(error: unknown, lost: Error | undefined): CodedError | undefined {
  if (OUTAGE.test(errorCode(error) ?? '')) return databaseUnavailable(error);
  return lost && !(error instanceof CodedError) ? databaseUnavailable(lost) : undefined;
}
