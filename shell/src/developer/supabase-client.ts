import { getConfig } from '@bananas/host';
import type { SupabaseClient } from '@supabase/supabase-js';
import * as v from 'valibot';
import { readStored } from '../browser-storage';

const SESSION_KEY = 'backendSession';

let client: SupabaseClient | undefined;

/** Answers without fetching supabase-js, which most visits never need. */
export function hasStoredSession(): boolean {
  return readStored(SESSION_KEY, v.object({})) !== undefined;
}

export async function loadSupabase(): Promise<SupabaseClient> {
  const { createClient } = await import('@supabase/supabase-js');
  const { url, publicKey } = getConfig().backend;
  client ??= createClient(url, publicKey, {
    auth: { storageKey: SESSION_KEY, detectSessionInUrl: false },
  });
  return client;
}
