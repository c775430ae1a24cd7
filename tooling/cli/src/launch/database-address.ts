import { CodedError } from '@bananas/domain/errors';
import { readingsOf } from '../connection-string';

const SESSION_PORT = '5432';
const TRANSACTION_PORT = '6543';

/** What a Supabase project's connection string tells. */
export interface DatabaseAddress {
  projectRef: string;
  password: string;
  /** The same string, with its password escaped. */
  url: string;
  /** With a session of its own, which migrations need. */
  forMigrations: string;
  /** Through the transaction pooler where there is one, as many functions run at once. */
  forFunctions: string;
}

function refuse(problem: string): never {
  const where = 'Copy the "Session pooler" string from Connect in the Supabase dashboard.';
  throw new CodedError('bad_database_url', `The connection string ${problem}. ${where}`);
}

/** A password with two readings is taken as escaped: `findWorkingUrl` gives the right one so. */
export function readDatabaseAddress(text: string): DatabaseAddress {
  const [whole = refuse('must be postgresql://USER:PASSWORD@HOST:PORT/postgres')] =
    readingsOf(text);
  const url = URL.canParse(whole) ? new URL(whole) : refuse('has no valid host and port');
  url.pathname ||= '/postgres';
  const projectRef =
    /^postgres\.([a-z]{20})$/.exec(url.username)?.[1] ??
    /^db\.([a-z]{20})\.supabase\.co\b/.exec(url.host)?.[1] ??
    refuse('names no Supabase project');
  const password = decodeURIComponent(url.password);
  if (/^\[YOUR.PASSWORD\]$/i.test(password)) refuse('still has [YOUR-PASSWORD] for its password');

  const [session, pooled] = [new URL(url), new URL(url)];
  if (/\.supabase\.com?$/.test(url.hostname)) session.port = SESSION_PORT;
  if (url.hostname.endsWith('.pooler.supabase.com')) pooled.port = TRANSACTION_PORT;
  return {
    projectRef,
    password,
    url: url.href,
    forMigrations: session.href,
    forFunctions: pooled.href,
  };
}
