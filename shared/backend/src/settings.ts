import { parseDecimal, toDecimal } from '@bananas/domain/amount';
import { describeIssue } from '@bananas/domain/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import { REWARD_POOL } from '@bananas/domain/staking-rules';
import { MAINNET_TEMPLATES, TemplateIds } from '@bananas/domain/template-ids';
import { AccountName, ChainId } from '@bananas/domain/wire/values';
import { PrivateKey } from '@wharfkit/antelope';
import * as v from 'valibot';

export type Env = Readonly<Record<string, string | undefined>>;

const Url = v.pipe(
  v.string(),
  v.regex(/^https?:\/\/\S+$/, 'must be an http(s) address'),
  v.transform((url) => url.replace(/\/+$/, '')),
);
const List = v.pipe(
  v.string(),
  v.transform((text) => text.split(/[\s,]+/).filter(Boolean)),
);
const Hosts = v.pipe(List, v.array(Url), v.minLength(1, 'must list at least one host'));
const Secret = v.pipe(v.string(), v.minLength(32, 'must be at least 32 characters'));
const Count = v.pipe(v.string(), v.regex(/^\d{1,9}$/, 'must be a whole number'), v.toNumber());
const Hours = v.pipe(v.string(), v.regex(/^\d+(\.\d+)?$/, 'must be a number'), v.toNumber());
const Amount = v.pipe(
  v.string(),
  v.transform((text) => parseDecimal(text) ?? null),
  v.bigint('must be an amount of BANANAS, such as 1000.5'),
);
const Templates = v.pipe(v.string(), v.parseJson(undefined, 'must be JSON'), TemplateIds);

function readKey(text: string): PrivateKey | null {
  try {
    return PrivateKey.from(text);
  } catch {
    return null;
  }
}

/** The functions' environment. docs/deploying.md says what each one is. */
const Settings = v.object({
  SITE_ORIGIN: Url,
  CHAIN_ID: ChainId,
  CHAIN_HOSTS: Hosts,
  INDEX_HOSTS: Hosts,
  HISTORY_HOSTS: Hosts,
  COLLECTION: AccountName,
  TOKEN_CONTRACT: AccountName,
  TREASURY_ACCOUNT: AccountName,
  MINTER_ACCOUNT: AccountName,
  HOT_PERMISSION: AccountName,
  HOT_KEY: v.pipe(
    v.string(),
    v.transform(readKey),
    v.instance(PrivateKey, 'must be a private key'),
  ),
  WALLET_TOKEN_SECRET: Secret,
  WORKER_SECRET: Secret,
  DEVELOPER_EMAIL: v.pipe(v.string(), v.email('must be an email address'), v.toLowerCase()),
  SUPABASE_URL: Url,
  SUPABASE_SERVICE_ROLE_KEY: v.string(),

  TEMPLATES: v.optional(Templates, JSON.stringify(MAINNET_TEMPLATES)),
  REWARD_POOL: v.optional(Amount, toDecimal(REWARD_POOL)),
  MIN_WITHDRAWAL: v.optional(Amount, '0.01'),
  BREED_COOLDOWN_HOURS: v.optional(Hours, '0'),
  DRAW_DISTANCE: v.optional(v.pipe(Count, v.minValue(1, 'must be at least 1')), '24'),
  ROULETTE_ACCOUNTS: v.optional(v.pipe(List, v.array(AccountName)), ''),
  RATE_LIMIT_PER_MINUTE: v.optional(Count, '600'),
  SCANNER_INDEX_CALLS_PER_MINUTE: v.optional(Count, '90'),
  LOG_UPLOADS_PER_MINUTE: v.optional(Count, '120'),
  PAYOUT_EXPIRY_SECONDS: v.optional(Count, '60'),
});
export type Settings = v.InferOutput<typeof Settings>;

/** Names every setting that is wrong, and never prints a value: some are keys. */
export function readSettings(env: Env): Settings {
  const given = Object.keys(Settings.entries).map((name) => [name, env[name]?.trim() || undefined]);
  const parsed = v.safeParse(Settings, Object.fromEntries(given), { abortPipeEarly: true });
  if (parsed.success) return parsed.output;
  const problems = parsed.issues.map((issue) => describeIssue(issue)).join('; ');
  throw new CodedError('bad_settings', `The backend's settings are wrong: ${problems}.`);
}
