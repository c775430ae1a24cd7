import { CodedError } from '@bananas/domain/errors';

/** The password reaches to the last `@`, since people paste theirs in without escaping it. */
const CONNECTION_STRING =
  /^postgres(?:ql)?:\/\/([^:@/\s]+):(.+)@([\w.-]+(?::\d+)?)(\/\w+)?(\?.*)?$/;
const ESCAPED = /^(?:[\w.~-]|%[\da-f]{2})+$/i;
const SESSION_PORT = '5432';
const TRANSACTION_PORT = '6543';

/** What a Supabase project's connection string tells. */
export interface DatabaseAddress {
  projectRef: string;
  password: string;
  /** The same string, with its password escaped. */
  url: string;
  /** Without the password, and with a session of its own, which migrations need. */
  forMigrations: string;
  /** Through the transaction pooler where there is one, as many functions run at once. */
  forFunctions: string;
}

function refuse(problem: string): never {
  const where = 'Copy the "Session pooler" string from Connect in the Supabase dashboard.';
  throw new CodedError('bad_database_url', `The connection string ${problem}. ${where}`);
}

function readPassword(typed: string): string {
  if (/^\[YOUR.PASSWORD\]$/i.test(typed)) refuse('still has [YOUR-PASSWORD] for its password');
  try {
    return ESCAPED.test(typed) ? decodeURIComponent(typed) : typed;
  } catch {
    return typed;
  }
}

export function readDatabaseAddress(text: string): DatabaseAddress {
  const [, user, typed, host, path = '/postgres', query = ''] =
    CONNECTION_STRING.exec(text.trim()) ?? [];
  if (!user || !typed || !host) refuse('must be postgresql://USER:PASSWORD@HOST:PORT/postgres');
  const projectRef =
    /^postgres\.([a-z]{20})$/.exec(user)?.[1] ??
    /^db\.([a-z]{20})\.supabase\.co\b/.exec(host)?.[1] ??
    refuse('names no Supabase project');

  const password = readPassword(typed);
  const escaped = encodeURIComponent(password).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const whole = `postgresql://${user}:${escaped}@${host}${path}${query}`;
  const url = URL.canParse(whole) ? new URL(whole) : refuse('has no valid host and port');
  const [session, pooled] = [new URL(url), new URL(url)];
  session.password = '';
  if (/\.supabase\.com?$/.test(url.hostname)) {
    session.port = SESSION_PORT;
    if (!session.searchParams.has('sslmode')) session.searchParams.set('sslmode', 'require');
  }
  if (url.hostname.endsWith('.pooler.supabase.com')) pooled.port = TRANSACTION_PORT;
  return {
    projectRef,
    password,
    url: url.href,
    forMigrations: session.href,
    forFunctions: pooled.href,
  };
}
