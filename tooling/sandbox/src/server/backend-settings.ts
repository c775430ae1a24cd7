import { supabaseEnv } from '../supabase/project';
import type { World } from '../world';

export function backendSettings(world: World, url: string, secret: string): Record<string, string> {
  return {
    ...world.backendEnv,
    ...supabaseEnv(url),
    SITE_ORIGIN: url,
    WALLET_TOKEN_SECRET: `wallet-${secret}`,
    WORKER_SECRET: `worker-${secret}`,
    RATE_LIMIT_PER_MINUTE: '60000',
    SCANNER_INDEX_CALLS_PER_MINUTE: '60000',
    LOG_UPLOADS_PER_MINUTE: '60000',
  };
}
