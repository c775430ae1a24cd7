import { CodedError } from '@bananas/domain/errors';
import { describeOutage } from '@bananas/domain/text/describe-outage';
import { developerStore, type HostServices } from '@bananas/host/shell';
import type { AuthError, SupabaseClient } from '@supabase/supabase-js';
import { forgetSession } from './forget-session';
import { hasStoredSession, loadSupabase } from './supabase-client';

let isFollowing = false;

function setUser(email: string | undefined): void {
  developerStore.setState(email ? { status: 'signed-in', email } : { status: 'signed-out' }, true);
}

async function followAuth(): Promise<SupabaseClient['auth']> {
  const { auth } = await loadSupabase();
  if (!isFollowing) auth.onAuthStateChange((_event, session) => setUser(session?.user.email));
  isFollowing = true;
  return auth;
}

/** Only a refusal by the auth server itself comes with a sentence. */
function explain(error: AuthError): CodedError {
  const { name, status = 0, code = 'sign_in_failed' } = error;
  const isRefusal = name === 'AuthApiError' && status < 500 && !error.message.startsWith('{');
  const outage = describeOutage('The sign-in server', status || undefined);
  return new CodedError(code, isRefusal ? error.message : outage, { cause: error });
}

export const developerAuth: HostServices['developer'] = {
  restore() {
    if (hasStoredSession()) followAuth().catch(() => setUser(undefined));
    else if (!isFollowing) setUser(undefined);
  },
  async signIn(email, password) {
    const { error } = await (await followAuth()).signInWithPassword({ email, password });
    if (error) throw explain(error);
  },
  signOut: forgetSession,
};
