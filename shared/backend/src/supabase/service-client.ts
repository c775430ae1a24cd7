import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';

const TIMEOUT_MS = 8_000;

interface Project extends Pick<Deps, 'fetch'> {
  settings: Pick<Deps['settings'], 'SUPABASE_URL' | 'supabaseKey'>;
}

export function serviceClient({ settings, fetch }: Project): SupabaseClient {
  return createClient(settings.SUPABASE_URL, settings.supabaseKey, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: {
      fetch: (input, init) => fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    },
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- unused, but Node 20 has no WebSocket to default to
    realtime: { transport: class {} as never },
  });
}

export function unavailable(service: 'auth' | 'storage'): Refusal {
  const message = `Supabase ${service} cannot be used just now. Please try again.`;
  return service === 'auth'
    ? new Refusal(503, 'auth_unavailable', message)
    : new Refusal(503, 'storage_unavailable', message);
}
