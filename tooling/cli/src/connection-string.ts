import { openPostgres } from '@bananas/backend/database/open-postgres';
import { FUNCTION_TIMEOUTS } from '@bananas/backend/database/timeouts';
import type { Env } from '@bananas/backend/deps/settings';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import pg from 'pg';

/** The password reaches to the last `@`, since people paste theirs in without escaping it. */
const CONNECTION_STRING =
  /^postgres(?:ql)?:\/\/([^:@/\s]+):(.+)@([\w.-]+(?::\d+)?)(\/[\w-]+)?(\?.*)?$/;

function unescaped(typed: string): string {
  try {
    return decodeURIComponent(typed);
  } catch {
    return typed;
  }
}

function escaped(password: string): string {
  return encodeURIComponent(password).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
}

/**
 * What a connection string may mean, as URLs with the password escaped: `a%23b` is `a#b`, or else
 * just what it says. None if it has no user, password and host.
 */
export function readingsOf(text: string): string[] {
  const [, user, typed, host, path = '', query = ''] = CONNECTION_STRING.exec(text.trim()) ?? [];
  if (!typed) return [];
  return [...new Set([unescaped(typed), typed])].map(
    (password) => `postgresql://${user}:${escaped(password)}@${host}${path}${query}`,
  );
}

/** Poolers refuse a password under codes of their own, so the text decides. */
function isWrongPassword(error: unknown): boolean {
  const cause = error instanceof Error && error.cause;
  return cause instanceof pg.DatabaseError && /password|authentication/i.test(cause.message);
}

async function takesPassword(url: string, env: Env): Promise<boolean> {
  const db = openPostgres(url, 1, FUNCTION_TIMEOUTS, env);
  try {
    await db.query('select 1');
    return true;
  } catch (error) {
    if (isWrongPassword(error)) return false;
    throw new CodedError('no_database', errorMessage(error), { cause: error });
  } finally {
    await db.close();
  }
}

/** A URL that any driver reads rightly. Where there are two readings, the database decides. */
export async function findWorkingUrl(text: string, env: Env): Promise<string> {
  const readings = readingsOf(text);
  if (readings.length < 2) return readings[0] ?? text;
  for (const url of readings) if (await takesPassword(url, env)) return url;
  throw new CodedError(
    'wrong_password',
    "The database refuses the connection string's password, both as it is written and with its % escapes undone.",
  );
}
