import { CodedError } from '@bananas/domain/errors';
import { describeOutage } from '@bananas/domain/text/describe-outage';
import type { AuthError, Session } from '@supabase/supabase-js';
import { withTimeout } from '../browser/with-timeout';
import { hasStoredSession, loadSupabase } from './supabase-client';

/** supabase-js tries a renewal for half a minute, and the call that waits would then go out late. */
const PATIENCE_MS = 5000;

type Answer = Promise<{ data: { session: Session | null }; error: AuthError | null }>;

/** Null when there is none, or the auth server refuses it. An outage proves neither, so it throws. */
async function sessionIn(answer: Answer): Promise<Session | null> {
  const outage = new CodedError('unreachable', describeOutage('The sign-in server', undefined));
  const { data, error } = await withTimeout(answer, outage, PATIENCE_MS);
  if (error && ![400, 401, 403, 404].includes(error.status ?? 0)) throw outage;
  return data.session;
}

export async function currentSession(): Promise<Session | null> {
  return sessionIn((await loadSupabase()).auth.getSession());
}

/** supabase-js renews a sign-in by the device's clock, and so too late on one that is slow. */
export async function renewSignIn(): Promise<boolean> {
  if (!hasStoredSession()) return false;
  return (await sessionIn((await loadSupabase()).auth.refreshSession())) !== null;
}
