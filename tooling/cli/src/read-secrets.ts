import { readFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';
import type { Env } from '@bananas/backend/settings';
import { CodedError, errorMessage } from '@bananas/domain/errors';

/** The backend's settings: the environment, overridden by what a secrets file fills in. */
export async function readSecrets(file: string | undefined): Promise<Env> {
  const text = !file
    ? ''
    : await readFile(file, 'utf8').catch((error: unknown) => {
        throw new CodedError('unreadable_file', `Cannot read ${file}: ${errorMessage(error)}`);
      });
  const filled = Object.entries(parseEnv(text.replace(/^\uFEFF/, ''))).filter(([, value]) => value);
  return {
    // Supabase gives these two to its functions, so no secrets file has them; no command uses them.
    SUPABASE_URL: 'http://127.0.0.1',
    SUPABASE_SERVICE_ROLE_KEY: 'unused',
    ...process.env,
    ...Object.fromEntries(filled),
  };
}
