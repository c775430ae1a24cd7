import { readFile } from 'node:fs/promises';
import type { Env } from '@bananas/backend/deps/settings';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { fileText } from '@bananas/domain/tables/file-text';
import { parse } from 'dotenv';
import { checkSettingNames } from './check-setting-names';

/** What the file fills in. Node's own `parseEnv` loses the key after a line of spaces. */
export async function readSecretsFile(file: string): Promise<Record<string, string>> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new CodedError('unreadable_file', `Cannot read ${file}: ${errorMessage(error)}`);
  });
  const filled = Object.entries(parse(fileText(bytes, file))).filter(([, value]) => value);
  await checkSettingNames(
    file,
    filled.map(([name]) => name),
  );
  return Object.fromEntries(filled);
}

/** Supabase gives these two to its functions, so no secrets file has them; no command uses them. */
export const SUPPLIED_BY_SUPABASE = {
  SUPABASE_URL: 'http://127.0.0.1',
  SUPABASE_SERVICE_ROLE_KEY: 'unused',
};

/** The backend's settings: the environment, overridden by what a secrets file fills in. */
export async function readSecrets(file: string | undefined): Promise<Env> {
  return { ...SUPPLIED_BY_SUPABASE, ...process.env, ...(file && (await readSecretsFile(file))) };
}
