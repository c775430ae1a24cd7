import { supabaseEnv } from '../supabase/project';
import type { World } from '../world/world';

/** All that the backend needs to run against this world. */
export function backendSettings(world: World, url: string, secret: string): Record<string, string> {
  return {
    ...world.backendEnv,
    ...supabaseEnv(url),
    SITE_ORIGIN: url,
    WALLET_TOKEN_SECRET: `wallet-${secret}`,
    WORKER_SECRET: `worker-${secret}`,
    ...world.profile.rateLimits,
  };
}
