import { MAINNET_TEMPLATES, TemplateIds } from '@bananas/domain/nfts/template-ids';
import { Amount, Count, List, PositiveCount } from '@bananas/domain/wire/setting-values';
import { AccountName, ChainId } from '@bananas/domain/wire/values';
import { PrivateKey } from '@wharfkit/antelope';
import { AUTHORITY_SETTINGS } from '../database/authority';
import {
  type Env,
  type FeatureSettings,
  parseSettings,
  wrongSettings,
} from '../input/parse-settings';
import * as v from 'valibot';

export type { Env };

const ExactUrl = v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/, 'must be an http(s) address'));
const Url = v.pipe(
  ExactUrl,
  v.transform((url) => url.replace(/\/+$/, '')),
);
const Hosts = v.pipe(List, v.array(Url), v.minLength(1, 'must list at least one host'));
const Secret = v.pipe(v.string(), v.minLength(32, 'must be at least 32 characters'));
const Templates = v.pipe(v.string(), v.parseJson(undefined, 'must be JSON'), TemplateIds);
/** By their names. A project that has only the legacy key may give an empty object. */
const SecretKeys = v.pipe(
  v.string(),
  v.parseJson(undefined, 'must be JSON'),
  v.record(v.string(), v.string()),
);

function readKey(text: string): PrivateKey | null {
  try {
    return PrivateKey.from(text);
  } catch {
    return null;
  }
}

/** The platform's part of the functions' environment. docs/deploying.md says what each one is. */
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
  SUPABASE_SECRET_KEYS: v.optional(SecretKeys),
  SUPABASE_SERVICE_ROLE_KEY: v.optional(v.string()),
  ...AUTHORITY_SETTINGS,

  // It is stored at the game's first call, and counts for nothing after that.
  TEMPLATES: v.optional(Templates, JSON.stringify(MAINNET_TEMPLATES)),
  MIN_WITHDRAWAL: v.optional(Amount, '0.01'),
  DRAW_DISTANCE: v.optional(PositiveCount, '24'),

  RATE_LIMIT_PER_MINUTE: v.optional(Count, '600'),
  HOST_REQUESTS_PER_MINUTE: v.optional(PositiveCount, '600'),
  RELEASE_REPORTS_PER_MINUTE: v.optional(Count, '1200'),
  LOG_UPLOADS_PER_MINUTE: v.optional(Count, '120'),
  PARALLEL_REQUESTS: v.optional(PositiveCount, '4'),
  PAYOUT_EXPIRY_SECONDS: v.optional(Count, '60'),
  HEALTH_CHECK_SECONDS: v.optional(PositiveCount, '30'),
  FEATURE_ROUND_SECONDS: v.optional(Count, '20'),
  FEATURE_TIMEOUT_SECONDS: v.optional(PositiveCount, '20'),
  ALERT_WEBHOOK_URL: v.optional(ExactUrl),
});
export type Settings = v.InferOutput<typeof Settings> & {
  /** Opens Supabase's auth and storage. It is of either kind: secret, or the legacy service key. */
  supabaseKey: string;
  /** As it was given, for the features' own settings. */
  env: Env;
};

export const SETTING_NAMES: readonly string[] = Object.keys(Settings.entries);

export function readSettings(env: Env, features: readonly FeatureSettings[] = []): Settings {
  // All together first, so that one message names every setting that is wrong.
  const others = features.map(({ entries }) => entries);
  if (others.length > 0) parseSettings(Object.assign({}, Settings.entries, ...others), env);
  const own = parseSettings(Settings.entries, env);
  // The legacy key comes last: Supabase goes on supplying it after the owner has turned it off.
  const { SUPABASE_SECRET_KEYS: keys = {}, SUPABASE_SERVICE_ROLE_KEY: legacyKey } = own;
  const supabaseKey = keys.default ?? Object.values(keys)[0] ?? legacyKey;
  if (supabaseKey) return { ...own, supabaseKey, env };
  throw wrongSettings('there is no key in SUPABASE_SECRET_KEYS or SUPABASE_SERVICE_ROLE_KEY');
}
