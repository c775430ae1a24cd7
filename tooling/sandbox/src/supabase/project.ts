export const PUBLISHABLE_KEY = 'sb_publishable_sandbox';
export const SECRET_KEY = 'sb_secret_sandbox';
/** The legacy pair, which the project still takes. */
export const ANON_KEY = 'sandbox-anon-key';
export const SERVICE_ROLE_KEY = 'sandbox-service-role-key';

export const DEVELOPER = {
  role: 'developer',
  id: '5a0db0c5-0000-4000-8000-000000000001',
  name: 'Sandbox Developer',
  email: 'developer@bananas.test',
  password: 'ripe-bananas',
} as const;

export const ORDINARY_USER = {
  role: 'ordinary',
  id: '5a0db0c5-0000-4000-8000-000000000002',
  name: 'Sandbox Visitor',
  email: 'visitor@bananas.test',
  password: 'green-bananas',
} as const;

export const LOGINS = [DEVELOPER, ORDINARY_USER] as const;
export type Login = (typeof LOGINS)[number];

/** The backend's settings for the simulated project at `url`. Like a new one, it names no legacy key. */
export function supabaseEnv(url: string): Record<string, string> {
  return {
    SUPABASE_URL: url,
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: PUBLISHABLE_KEY }),
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: SECRET_KEY }),
    DEVELOPER_EMAIL: DEVELOPER.email,
  };
}
