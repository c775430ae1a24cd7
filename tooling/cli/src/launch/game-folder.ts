import { appendFile, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '@bananas/backend/deps/settings';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import { SiteConfig } from '@bananas/site/site-config';
import * as v from 'valibot';
import { readAllSettings } from '../read-all-settings';
import { readJson } from '../read-json';
import { readSecretsFile, SUPPLIED_BY_SUPABASE } from '../read-secrets';

export const CONFIG_FILE = 'config.json';
export const SECRETS_FILE = 'secrets.env';

/** `init` cannot know the project's public key: `deploy` asks Supabase for it. */
const WrittenConfig = v.looseObject({ backend: v.looseObject({}) });
type WrittenConfig = v.InferOutput<typeof WrittenConfig>;

/** The two files that describe one game. */
export interface Game {
  dir: string;
  config: SiteConfig;
  /** As the file has it, without defaults. */
  writtenConfig: WrittenConfig;
  settings: Settings;
  secrets: Record<string, string>;
}

export async function readGame(dir: string): Promise<Game> {
  const file = join(dir, CONFIG_FILE);
  const writtenConfig = await readJson(file, WrittenConfig);
  if (!writtenConfig) {
    throw new CodedError('no_config', `${file} does not exist. "bananas init" writes it.`);
  }
  const backend = { publicKey: 'not-known-yet', ...writtenConfig.backend };
  const parsed = v.safeParse(SiteConfig, { ...writtenConfig, backend }, { abortPipeEarly: true });
  if (!parsed.success) {
    const problems = parsed.issues.map((issue) => `\n  ${describeIssue(issue)}`).join('');
    throw new CodedError('bad_file', `${file} is not valid:${problems}`);
  }
  const secrets = await readSecretsFile(join(dir, SECRETS_FILE));
  const settings = await readAllSettings({ ...SUPPLIED_BY_SUPABASE, ...secrets });
  return { dir, config: parsed.output, writtenConfig, settings, secrets };
}

/** Whole or not at all, whenever the command is stopped. */
export async function writeConfig(dir: string, config: object): Promise<void> {
  const file = join(dir, CONFIG_FILE);
  await writeFile(`${file}.new`, `${JSON.stringify(config, null, 2)}\n`);
  await rename(`${file}.new`, file);
}

/** In a form that dotenv, the Supabase CLI and a shell all read alike. */
export function toEnvLines(values: Readonly<Record<string, string>>): string {
  const quote = (value: string): string => {
    if (/^[\w.,:/@%+=-]*$/.test(value)) return value;
    return value.includes("'") ? `"${value}"` : `'${value}'`;
  };
  return Object.entries(values)
    .map(([name, value]) => `${name}=${quote(value)}\n`)
    .join('');
}

/** Adds lines to the secrets file, in the encoding that it was saved in. */
export async function addSecrets(dir: string, values: Record<string, string>): Promise<void> {
  const file = join(dir, SECRETS_FILE);
  const [first] = await readFile(file);
  const text = `\n${toEnvLines(values)}`;
  const wide = Buffer.from(text, 'utf16le');
  await appendFile(file, first === 0xff ? wide : first === 0xfe ? wide.swap16() : text);
}
