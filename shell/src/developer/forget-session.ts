import { developerStore } from '@bananas/host/shell';
import { withTimeout } from '../browser/with-timeout';
import { loadSupabase, takeStoredSession } from './supabase-client';

const REVOKE_WAIT_MS = 1500;

async function tellAuthServer(token: string | undefined): Promise<void> {
  const { auth } = await loadSupabase();
  // With nothing stored, `signOut` asks no server. It tells this browser's other tabs.
  await Promise.all([
    token && auth.admin.signOut(token, 'local'),
    auth.signOut({ scope: 'local' }),
  ]);
}

/**
 * supabase-js keeps a session that the auth server did not confirm as ended. Here the browser
 * forgets it first, so signing out works with no network.
 */
export async function forgetSession(): Promise<void> {
  const revoking = tellAuthServer(takeStoredSession());
  await withTimeout(revoking, new Error('No answer'), REVOKE_WAIT_MS).catch(() => {});
  developerStore.setState({ status: 'signed-out' }, true);
}
