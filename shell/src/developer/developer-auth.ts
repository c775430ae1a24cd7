import { CodedError } from '@bananas/domain/errors';
import { developerStore, type HostServices } from '@bananas/host/shell';
import type { SupabaseClient } from '@supabase/supabase-js';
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

export const developerAuth: HostServices['developer'] = {
  restore() {
    if (hasStoredSession()) followAuth().catch(() => setUser(undefined));
    else if (!isFollowing) setUser(undefined);
  },
  async signIn(email, password) {
    const { error } = await (await followAuth()).signInWithPassword({ email, password });
    if (error) throw new CodedError(error.code ?? 'sign_in_failed', error.message);
  },
  async signOut() {
    const { error } = await (await followAuth()).signOut({ scope: 'local' });
    if (error) throw new CodedError(error.code ?? 'sign_out_failed', error.message);
  },
};
