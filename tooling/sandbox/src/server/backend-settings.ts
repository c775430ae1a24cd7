import { supabaseEnv } from '../supabase/project';
import type { World } from '../world';

/** Every caller has one address here, and scripts are welcome. */
const GENEROUS_LIMITS = {
  RATE_LIMIT_PER_MINUTE: '60000',
  SCANNER_INDEX_CALLS_PER_MINUTE: '60000',
  LOG_UPLOADS_PER_MINUTE: '60000',
};

/** The settings that the sandbox takes from its environment. No key or host is among them. */
const TUNABLE = [
  'REWARD_POOL',
  'MIN_WITHDRAWAL',
  'BREED_COOLDOWN_HOURS',
  'ROULETTE_ACCOUNTS',
  'PAYOUT_EXPIRY_SECONDS',
  ...Object.keys(GENEROUS_LIMITS),
];

export function backendSettings(world: World, url: string, secret: string): Record<string, string> {
  const tuned = TUNABLE.map((name) => [name, process.env[name]]).filter(([, value]) => value);
  return {
    ...world.backendEnv,
    ...supabaseEnv(url),
    SITE_ORIGIN: url,
    WALLET_TOKEN_SECRET: `wallet-${secret}`,
    WORKER_SECRET: `worker-${secret}`,
    ...GENEROUS_LIMITS,
    ...Object.fromEntries(tuned),
  };
}
