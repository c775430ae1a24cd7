import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const ACCESS_TOKEN = `sbp_${'0'.repeat(40)}`;

/** An environment in which the Supabase CLI has no saved login, and calls no host but `apiUrl`. */
export async function supabaseCliEnv(home: string, apiUrl: string) {
  const profile = join(home, 'stand-in.json');
  await mkdir(home, { recursive: true });
  const hosts = { api_url: apiUrl, dashboard_url: apiUrl, project_host: 'localhost' };
  await writeFile(profile, JSON.stringify({ name: 'stand-in', ...hosts }));
  return {
    PATH: process.env.PATH,
    HOME: home,
    SUPABASE_HOME: home,
    SUPABASE_PROFILE: profile,
    SUPABASE_ACCESS_TOKEN: ACCESS_TOKEN,
    SUPABASE_NO_KEYRING: '1',
    SUPABASE_NO_UPDATE_NOTIFIER: '1',
    SUPABASE_TELEMETRY_DISABLED: '1',
    DO_NOT_TRACK: '1',
  };
}
