import { CodedError } from '@bananas/domain/errors';
import { describeOutage } from '@bananas/domain/text/describe-outage';
import { getConfig } from '@bananas/host';
import type { SupabaseClient } from '@supabase/supabase-js';
import * as v from 'valibot';
import { readStored } from '../browser/browser-storage';

const SESSION_KEY = 'backendSession';

let client: SupabaseClient | undefined;

/** Answers without fetching supabase-js, which most visits never need. */
export function hasStoredSession(): boolean {
  return readStored(SESSION_KEY, v.object({})) !== undefined;
}

/** Removes the session from storage, and gives its access token. */
export function takeStoredSession(): string | undefined {
  // Inside the optional chain, `v` would make Rspack bundle the whole of valibot.
  const schema = v.object({ access_token: v.string() });
  const token = readStored(SESSION_KEY, schema)?.access_token;
  if (hasStoredSession()) localStorage.removeItem(SESSION_KEY);
  return token;
}

export async function loadSupabase(): Promise<SupabaseClient> {
  const { createClient } = await import('@supabase/supabase-js').catch((cause: unknown) => {
    throw new CodedError('unreachable', describeOutage('This site', undefined), { cause });
  });
  const { url, publicKey } = getConfig().backend;
  client ??= createClient(url, publicKey, {
    auth: { storageKey: SESSION_KEY, detectSessionInUrl: false },
  });
  return client;
}
